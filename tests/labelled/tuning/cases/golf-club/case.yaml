title: 13번 홀의 안개
language: ko
summary: 1997년 10월, 청송컨트리클럽 13번 홀 연못에서 태광건설 회장 육판석의 시신이 떠올랐다. 오늘 새벽 안개로 경기가 멈춘 6시 반에서 7시 사이에 뒤통수를 맞았다.
victim: {name: 육판석, background: 63세. 부도설이 도는 건설사 회장이자 클럽 창립 회원.}
places:
  - {id: pond, names: [연못, 13번 홀]}
  - {id: shelter, names: [그늘집]}
  - {id: clubhouse, names: [클럽하우스, 라커룸]}
  - {id: range, names: [연습장]}
evidence:
  - {id: iron, name: 휘어진 7번 아이언, description: 갈대밭에 있었다. 피해자의 채다.}
  - {id: scorecard, name: 스코어카드, description: 홀마다 백만 원 단위 숫자가 적혀 있다.}
  - {id: pager, name: 삐삐, description: 피해자의 것. 6시 25분에 8282가 찍혔다.}
  - {id: wet_shoes, name: 젖은 골프화, description: 사위의 것. 연못 개구리밥이 붙어 있다., available: false}
solution: {who: soninlaw, proof: [soninlaw.confession]}
