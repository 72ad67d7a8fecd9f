format: 1
title: 대목 앞둔 새벽
language: ko
summary: >
  추석을 나흘 앞둔 오늘 새벽 5시, 부산 해동시장 상인회장 곽두식이 공동 냉동창고 안에서 얼어 죽은 채 발견됐다.
  창고 문은 밖에서 자물쇠가 채워져 있었다. 어젯밤 9시에 끝난 재개발 총회는 난장판이었다.
victim:
  name: 곽두식
  background: 예순여섯. 건어물 가게를 하며 12년째 상인회장. 상인들에게 일수도 놓았다.
places:
  - {id: freezer, names: [냉동창고, 창고]}
  - {id: office, names: [상인회 사무실]}
  - {id: gukbap, names: [국밥집]}
  - {id: mill, names: [방앗간, 떡집]}
  - {id: booth, names: [경비실]}
  - {id: home, names: [집]}
evidence:
  - {id: padlock, name: 창고 자물쇠, description: 고리에 기름기가 묻어 있고 고소한 냄새가 난다.}
  - {id: ledger, name: 일수 장부, description: 회장의 점퍼 안에 있었다. 한 장이 뜯겨 나갔다.}
  - {id: consent, name: 재개발 동의서 뭉치, description: 몇 장은 필체가 똑같다.}
  - {id: patrol_log, name: 순찰 일지, description: 밤 11시에 방앗간 불이 꺼져 있고 문이 잠겼다고 적혀 있다., available: false}
solution:
  who: malsun
  proof: [malsun.confession]
