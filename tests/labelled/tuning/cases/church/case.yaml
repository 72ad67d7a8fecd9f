title: 새벽기도에 오지 않은 장로
language: ko
summary: 인천 샘물언덕교회의 재정 장로 구본달이 목요일 새벽 재정실에서 숨진 채 발견되었다. 수요예배가 끝난 밤 아홉 시에서 열 시 사이에 마신 쌍화차에서 심장약이 다량 검출되었다. 이번 주일에는 건축헌금 감사 보고가 예정되어 있었다.
victim: {name: 구본달, background: 예순여덟. 은행 지점장으로 퇴직했다.}
places:
  - {id: finance, names: [재정실]}
  - {id: chapel, names: [본당]}
  - {id: prayer, names: [기도실]}
  - {id: choir, names: [성가대실]}
  - {id: parking, names: [주차장]}
evidence:
  - {id: thermos, name: 보온병, description: 쌍화차가 반쯤 남았다. 바닥에 여전도회 스티커가 붙어 있다.}
  - {id: ledger, name: 건축헌금 장부, description: 3억 2천만 원이 비고 마지막 장이 뜯겨 있다.}
  - {id: letter, name: 익명의 투서, description: 강단에 선 자가 도둑이라고 인쇄된 종이.}
  - {id: dashcam, name: 승합차 블랙박스, description: 9시 20분 재정실 창가에 목사가 서 있다., available: false}
solution: {who: pastor, proof: [pastor.confession]}
