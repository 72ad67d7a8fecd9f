title: 환곡 창고의 밤
language: ko
summary: 정조 십이 년 충청도 은곡현. 환곡 장부를 맡은 아전 길막동이 간밤 삼경에 관아 곡창 들보에 매달린 채 발견되었다. 검시해 보니 죽은 뒤에 매단 것이었고, 고을에는 암행어사가 온다는 소문이 돌고 있었다.
victim: {name: 길막동, background: 마흔 살의 창고 색리. 셈이 밝고 겁이 많았다.}
places:
  - {id: granary, names: [곡창, 창고]}
  - {id: house, names: [사랑방, 좌수 댁]}
  - {id: tavern, names: [주막]}
  - {id: gate, names: [삼문]}
  - {id: clinic, names: [약방]}
evidence:
  - {id: note, name: 언문 유서, description: 쌀 삼백 석을 제가 축냈다는 글. 값비싼 종이에 쓰였다.}
  - {id: sack, name: 모래 섞인 쌀가마, description: 위만 쌀이고 아래는 모래와 겨다.}
  - {id: bead, name: 호박 갓끈 구슬, description: 창고 바닥에 떨어져 있던 한 알.}
  - {id: book, name: 숨긴 치부책, description: 쌀이 좌수의 배에 실린 날짜가 적혀 있다., available: false}
solution: {who: jwasu, proof: [jwasu.confession]}
