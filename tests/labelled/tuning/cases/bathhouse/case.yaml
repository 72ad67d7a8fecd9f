format: 1
title: 만수탕의 마지막 손님
language: ko
summary: 1997년 12월, 부산 영도의 목욕탕 만수탕에서 일수업자 곽두팔이 한증막에 갇혀 숨졌다. 문은 밖에서 밀대로 받쳐져 있었다. 문 닫을 무렵인 어제 저녁 여덟 시에서 아홉 시 사이의 일이다.
victim: {name: 곽두팔, background: 쉰아홉. 시장통 일수업자. 날마다 마지막 손님으로 왔다.}
places:
  - {id: sauna, names: [한증막]}
  - {id: counter, names: [카운터]}
  - {id: boiler, names: [보일러실]}
  - {id: lockers, names: [탈의실]}
  - {id: pocha, names: [포장마차]}
evidence:
  - {id: mop, name: 밀대 자루, description: 한증막 문을 받치고 있었다. 포마드 냄새가 난다.}
  - {id: locker_key, name: 17번 옷장 열쇠, description: 피해자의 것인데 냉탕 바닥에서 나왔다. 옷장 속 일수 가방은 비어 있다.}
  - {id: milk, name: 바나나우유 두 병, description: 탈의실 평상에 있었다. 하나는 뜯지 않았다.}
  - {id: note, name: 출입 공책, description: 이발사가 8시 50분에 나갔다고 적혀 있다., available: false}
solution: {who: barber, proof: [barber.confession]}
