name: 맹기출
archetype: business-partner
guilty: true
bio: 기관장. 선장의 처남.
testimony:
  - id: alibi
    asked: ["세 시에 어디 있었소"]
    says: 밤새 기관실에 있었심더. 갑판엔 올라가도 안 했어예.
    claims: [{where: engine-room, from: "00:00", to: "05:00"}]
    lie: true
    broken_by: [gloves]
    when_broken: 자형이 불러가 어창에 잠깐 갔심더.
  - {id: captain, asked: ["매형하고 사이는?"], says: 누님 봐서 이십 년 참고 탔지예. 그래도 식구 아입니꺼.}
  - {id: last_seen, asked: ["선장 마지막으로 본 때"], says: 자정에 조타실서 기름 얼마 남았나 묻데예. 그기 끝입니더.}
  - {id: engine, asked: ["엔진은 왜 멈췄소?"], says: 세 시쯤 필터가 막히가 이십 분 섰심더. 내가 바로 갈았고예.}
  - {id: wrench, asked: ["이 스패너 당신 거지?"], says: 기관실 꺼 맞는데 그저께 갑판장이 빌리 갔심더.}
  - {id: fuel, asked: ["면세유"], says: 배가 낡아가 기름을 마이 묵는 깁니더. 빼돌린 거 없어예.}
  - {id: money, asked: ["배하고 보험금은 누구한테 가오?"], says: 다 누님 앞이지예. 내한텐 한 푼도 안 옵니더.}
  - {id: culprit, asked: ["누가 한 것 같소"], says: 부디 글마가 맨날 맞았으이 한이 있을 낍니더.}
secrets:
  - id: confession
    fact: 면세유 빼돌린 것을 해경에 알리겠다는 선장을 당신이 스패너로 쳤다.
    says: 처남이고 뭐고 콩밥 믹인다 카데예. 내가 쳤심더.
    unlock: {broken: [alibi]}
