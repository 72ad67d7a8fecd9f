format: 1
title: 성북동의 팔순
language: ko
summary: >
  태강그룹 창업주 차만호 회장이 팔순 잔치 날 밤 11시, 성북동 자택 서재에서 숨진 채 발견되었다.
  매일 밤 마시던 한약에서 치사량의 심장약이 나왔다. 회장은 다음 날 아침 유언장을 고칠 예정이었다.
victim:
  name: 차만호
  background: 고철상에서 시작해 재계 18위 그룹을 일군 사람. 자식들을 평생 경쟁시켰다.
places:
  - {id: study, names: [서재]}
  - {id: kitchen, names: [주방, 부엌]}
  - {id: annex, names: [별채]}
  - {id: garden, names: [정원, 마당]}
  - {id: cellar, names: [와인 창고, 지하]}
evidence:
  - {id: bowl, name: 한약 사발, description: 바닥에 디곡신 가루가 가라앉아 있다.}
  - {id: will_draft, name: 유언장 초안, description: 장남의 이름에 붉은 줄이 그어져 있고 여백에 '지우'라고 적혀 있다.}
  - {id: pearl, name: 진주 귀걸이 한 짝, description: 주방 약탕기 뒤에서 나왔다.}
  - {id: dna, name: 유전자 검사서, description: 회장과 손자 차지우 사이에 혈연관계가 없다는 결과., available: false}
  - {id: door_log, name: 별채 출입 기록, description: 별채 문이 21시 40분에 안에서 열리고 22시 5분에 밖에서 열렸다., available: false}
solution:
  who: hyeran
  proof: [hyeran.confession]
