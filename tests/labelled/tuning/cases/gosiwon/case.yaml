title: 창문 없는 방
language: ko
summary: 노량진 등용고시원 원장 방철규가 화요일 아침 옥상 계단 아래에서 죽은 채 발견됐다. 사망 시각은 새벽 한 시 전후이고 이마에 맞은 자국이 있다.
victim: {name: 방철규, background: 예순셋. 방 마흔두 개짜리 고시원의 원장.}
places:
  - {id: roof, names: [옥상]}
  - {id: desk, names: [총무실]}
  - {id: kitchen, names: [공용 주방]}
  - {id: room, names: [방]}
evidence:
  - {id: extinguisher, name: 찌그러진 소화기, description: 4층 복도 것인데 옥상 물탱크 뒤에 있었다.}
  - {id: notice, name: 퇴실 통보문, description: 재건축으로 월말까지 방을 비우라는 내용.}
  - {id: notebook, name: 원장의 수첩, description: 방 번호마다 금액이 적혀 있고 307호에 빨간 동그라미가 있다.}
  - {id: slipper, name: 초록 페인트 묻은 슬리퍼, description: 307호 것. 옥상 방수 페인트는 월요일 저녁에 칠했다., available: false}
solution: {who: pansu, proof: [pansu.confession]}
