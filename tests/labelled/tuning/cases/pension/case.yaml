format: 1
title: 가평, 마지막 1박 2일
language: ko
summary: >
  대학 밴드 동기들이 졸업 10주년으로 가평 물안개펜션에 모였다. 오늘 아침 7시, 모임을 주선한 한도윤이 별채 수영장 바닥에서 숨진 채 발견됐다.
  뒷머리에 상처가 있고, 사망 시각은 새벽 2시쯤으로 보인다.
victim:
  name: 한도윤
  background: 서른넷. 밴드 보컬 출신으로 코인 투자 회사를 차렸다. 어디서나 계산은 자기가 했다.
places:
  - {id: living, names: [거실]}
  - {id: pool, names: [수영장, 별채]}
  - {id: upstairs, names: [2층, 2층 방]}
  - {id: parking, names: [주차장, 차]}
  - {id: office, names: [관리동]}
evidence:
  - {id: lantern, name: 찌그러진 캠핑 랜턴, description: 수영장 옆 화단에서 나왔다. 물로 씻은 흔적이 있다.}
  - {id: group_chat, name: 단톡방 캡처, description: "도윤이 새벽 1시 12분에 '아침에 다 얘기할게'라고 올렸다."}
  - {id: wet_shoes, name: 젖은 운동화, description: 보일러실에 숨겨져 있던 275 사이즈 흰 운동화.}
  - {id: dashcam, name: 블랙박스 영상, description: 새벽 1시 50분에 태오가 별채 쪽으로 걸어간다., available: false}
solution:
  who: taeo
  why: 회삿돈을 빼돌린 것을 도윤이 폭로하려 했다.
  proof: [taeo.confession]
