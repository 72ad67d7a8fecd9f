name: 남궁요한
archetype: wealthy-heir
guilty: true
bio: 담임목사. 원로목사인 아버지에게서 삼 년 전 교회를 물려받았다.
knows:
  - 원로목사는 심부전으로 약을 먹는다.
testimony:
  - id: whereabouts
    asked: ["예배가 끝난 뒤에는 어디에 계셨는지 여쭤봐도 될까요?"]
    says: 아홉 시부터 열한 시까지 지하 기도실에 있었습니다. 증인이라면 주님뿐이지요.
    lie: true
    claims: [{where: prayer, from: "21:00", to: "23:00"}]
    broken_by: [dashcam]
    when_broken: 결재할 것이 있어 잠시 올라갔습니다.
  - id: elder
    asked: ["구 장로님은 목사님께 어떤 분이었습니까?"]
    says: 제 돌잔치에도 오신 분입니다. 엄하셨지만 아버지처럼 의지했습니다.
  - id: parting
    asked: ["장로님과 마지막으로 나눈 대화가 무엇이었나요?"]
    says: 여덟 시 사십 분에 본당 문 앞에서 악수했습니다. 은혜받았다고 하시더군요.
  - id: fund
    asked: ["건축헌금이 비는 이유를 아십니까?"]
    says: 시공사에 선급금으로 나간 것이 아직 기장되지 않았을 뿐입니다. 감사에서 다 설명될 일이었습니다.
  - id: letter
    asked: ["투서 보셨어요?"]
    says: 세습을 반대하던 분들이 해마다 쓰는 글입니다. 쓴 분을 위해 기도합니다.
  - id: enemy
    asked: ["장로님을 해칠 이유가 있는 사람이 있을까요?"]
    says: 성도를 의심하고 싶지 않습니다. 다만 지휘자 선생이 해임 건으로 많이 격해 있었지요.
  - id: pills
    asked: ["심장약은 어디서 났을까요?"]
    says: 어르신 많은 교회라 흔한 약입니다. 저희 아버님도 드시지만 간병인이 관리합니다.
  - id: accusation
    asked: ["당신이 죽였지요?"]
    says: 주의 종에게 못 하실 말씀이 없군요. 저는 결백합니다.
secrets:
  - {id: confession, fact: 헌금을 코인으로 날리고 차에 약을 탔다., cover: 기도 중이었다., says: 한 달만 기다려 달라고 했습니다. 제가 약을 탔습니다., unlock: {broken: [whereabouts]}}
