format: 1
title: 은빛마을 302호
language: ko
summary: 양평의 은빛마을 요양원. 302호 입소자 옥말례가 오늘 아침 여섯 시 침대에서 숨진 채 발견됐다. 당뇨가 없는데도 새벽 두 시쯤 인슐린을 맞은 것으로 드러났다.
victim:
  name: 옥말례
  background: 여든넷. 동대문에서 포목점을 해 건물을 샀다. 다리는 불편해도 정신은 또렷했다.
places:
  - {id: room302, names: [302호]}
  - {id: linen, names: [린넨실]}
  - {id: home, names: [자택, 집]}
  - {id: station, names: [간호사실]}
evidence:
  - {id: pen, name: 인슐린 펜, description: 의료폐기물 통에서 나왔다. 이름표가 뜯겨 있다.}
  - {id: call_log, name: 호출벨 기록, description: 302호 벨이 1시 55분에 울렸고 아무도 응답하지 않았다.}
  - {id: gate_log, name: 주차장 차단기 기록, description: 원장 차가 1시 30분에 들어와 2시 25분에 나갔다.}
  - {id: notebook, name: 할머니의 수첩, description: 입소자 통장에서 빠져나간 돈이 날짜별로 적혀 있다., available: false}
solution:
  who: director
  proof: [director.confession]
