format: 1
title: 마지막 교정쇄
language: ko
summary: 1976년 겨울, 종로 관철동의 출판사 청람사. 사장 독고윤이 오늘 아침 사장실 책상에 엎드려 숨진 채 발견되었다. 어젯밤 열 시경 청산가리가 든 커피를 마신 것으로 보인다.
victim:
  name: 독고윤
  background: 쉰아홉. 시인이 되려다 만 출판인. 원고 보는 눈과 인색함으로 이름났다.
places:
  - {id: office, names: [사장실, 청람사]}
  - {id: tavern, names: [대폿집, 열차집]}
  - {id: printshop, names: [인쇄소]}
evidence:
  - {id: cups, name: 커피 잔 두 개, description: 한 잔은 비었고 다른 잔은 입도 대지 않았다.}
  - {id: proofs, name: 교정쇄, description: 『겨울 나루』 재판본. 지은이 이름에 붉은 줄이 그어져 있다.}
  - {id: note, name: 부도난 약속어음, description: 청람사가 인쇄소 앞으로 끊은 삼백만 원짜리.}
  - {id: diary, name: 탁상 일지, description: 어제 날짜에 '밤 열 시 어경환'이라 적혀 있다., available: false}
solution:
  who: novelist
  proof: [novelist.confession]
