title: 곡우 전날 밤
language: ko
summary: 하동 운무다원의 주인 탁만술이 곡우 날 새벽 다섯 시 제다실에서 숨진 채 발견됐다. 전날 밤 열 시에서 열한 시 사이에 뒷머리를 맞은 것으로 보인다.
victim: {name: 탁만술, background: 일흔넷. 오십 년 동안 손으로 차를 덖어 온 명인.}
places:
  - {id: roastery, names: [제다실]}
  - {id: house, names: [안채]}
  - {id: dorm, names: [숙소]}
  - {id: field, names: [차밭]}
evidence:
  - {id: pestle, name: 돌 절굿공이, description: 떡차를 찧는 공이. 물에 씻긴 채 우물가에 있었다.}
  - {id: contract, name: 찢어진 매매 계약서, description: 윗밭 삼천 평을 리조트 회사에 판다는 내용. 도장은 없다.}
  - {id: sack, name: 중국산 찻잎 자루, description: 저온 창고 안쪽에 숨겨져 있었다.}
  - {id: apron, name: 그을린 앞치마, description: 봉기석의 것. 아궁이 재 속에서 나왔다., available: false}
solution: {who: giseok, proof: [giseok.confession]}
