title: 3번 도크
language: ko
summary: 1987년 여름 거제 대양조선. 안전검사반장 마길동이 건조 중인 유조선의 밸러스트 탱크 바닥에서 추락사한 채 발견됐다. 어젯밤 아홉 시 반경, 파업 찬반 투표 전날이었다.
victim: {name: 마길동, background: 쉰둘. 용접공 출신으로 검사 도장에 인색했다.}
places:
  - {id: dock, names: [도크, 3번 도크]}
  - {id: tank, names: [탱크], inside: dock}
  - {id: office, names: [사무실]}
  - {id: canteen, names: [함바, 식당]}
  - {id: crane, names: [크레인]}
evidence:
  - {id: bolts, name: 풀린 발판 볼트, description: 네 개 모두 스패너 자국이 새것이다.}
  - {id: film, name: 엑스레이 필름, description: 고인의 사물함에서 나온 용접부 사진. 붉은 색연필로 불량이라 적혀 있다.}
  - {id: flyer, name: 파업 유인물, description: 고인의 이름 옆에 어용이라고 쓰여 있다.}
  - {id: gatelog, name: 출입 일지, description: 21시 05분 편 사장이 도크로 들어갔다., available: false}
solution: {who: pyeon, proof: [pyeon.confession]}
