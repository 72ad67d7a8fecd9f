format: 1
title: 끽다점 은하의 밤
language: ko
summary: >
  1934년 동짓달, 경성 종로의 끽다점 '은하' 이층 밀실에서 금광왕 최만복이 죽은 채 발견되었다.
  어젯밤 아홉 시에서 열 시 사이, 그가 마신 가배에 청산가리가 들어 있었다.
victim:
  name: 최만복
  background: 평안도 운산에서 노다지를 캐어 벼락부자가 된 쉰여덟의 사내. 은하의 건물주이기도 하다.
places:
  - {id: hall, names: [홀, 아래층]}
  - {id: room, names: [밀실, 이층]}
  - {id: kitchen, names: [주방]}
  - {id: theatre, names: [단성사, 극장]}
evidence:
  - {id: cup, name: 가배 잔, description: 바닥에 덜 녹은 각설탕이 남았고 쓴 살구씨 냄새가 난다.}
  - {id: poem, name: 찢어진 원고지, description: "'황금의 돼지에게 죽음을'이라는 시구가 적혀 있다."}
  - {id: tickets, name: 봉천행 기차표 두 장, description: 죽은 이의 외투에서 나왔다. 날짜는 내일이다.}
  - {id: assay, name: 광석 분석표, description: 새 광구의 금 함량이 고쳐 쓰여 있다.}
  - {id: umbrella, name: 박쥐우산, description: 어젯밤 뒷계단에 놓여 있던 것. 자루에 '서' 자가 새겨져 있다., available: false}
solution:
  who: seo
  proof: [seo.confession]
