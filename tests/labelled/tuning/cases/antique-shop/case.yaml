title: 달항아리의 금
language: ko
summary: 인사동 골동품점 고운당의 주인 제갈현이 목요일 아침 가게 안쪽 수장고에서 숨진 채 발견됐다. 수요일 밤 아홉 시 무렵 청동 향로에 머리를 맞았다. 경매에 낼 달항아리는 깨져 있었다.
victim: {name: 제갈현, background: 일흔. 인사동에서 눈이 가장 맵다던 골동상.}
places:
  - {id: vault, names: [수장고]}
  - {id: shop, names: [가게, 고운당]}
  - {id: studio, names: [공방]}
  - {id: lab, names: [연구실]}
evidence:
  - {id: censer, name: 청동 향로, description: 다리 하나에 피가 묻어 있다.}
  - {id: shard, name: 달항아리 조각, description: 깨진 단면이 새것처럼 희다.}
  - {id: certificate, name: 감정서, description: 18세기 진품이라는 내용. 어경훈 교수의 서명이 있다.}
  - {id: umbrella, name: 학회 기념 우산, description: 수요일 밤 가게에 남겨진 젖은 우산. 어경훈의 이름이 새겨져 있다., available: false}
solution: {who: gyeonghun, proof: [gyeonghun.confession]}
