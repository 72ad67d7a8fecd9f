name: 육상만
archetype: wealthy-heir
guilty: true
bio: 죽은 주인의 맏아들. 서울에서 사업을 말아먹고 올봄에 내려왔다.
knows: [당신은 배달꾼 칠성이 술통에 물을 타는 것을 보았다.]
testimony:
  - id: alibi
    asked: ["간밤 열한 시에 어디 있었소?"]
    says: 역전다방에서 통금 직전까지 쌍화차 마시고 있었습니다. 미스 오가 옆에 앉아 있었어요.
    claims: [{where: dabang, from: "20:00", to: "23:40"}]
    lie: true
    broken_by: [receipt]
    when_broken: 아홉 시 반에 나와서 둑길을 좀 걸었습니다. 그게 죕니까.
  - {id: father, asked: ["부친과는 사이가 어땠소?"], says: "살가운 부자는 아니었지요. 마흔 먹은 아들을 일꾼들 앞에서 밥버러지라 부르셨으니까."}
  - {id: last_seen, asked: ["아버지를 마지막으로 본 게 언제요?"], says: "일곱 시 저녁상에서요. 반주 한 잔 하시고 밤에 독을 보러 간다고 하셨습니다."}
  - {id: inheritance, asked: ["양조장은 누가 물려받소?", "유산 문제"], says: "장남이니 제 몫이지요. 논 서른 마지기는 새어머니 앞으로 돼 있고요."}
  - {id: debt, asked: ["서울에서 진 빚이 있다던데?"], says: "가발 공장 하다가 사백만 원 물렸습니다. 연말까지 갚기로 했어요."}
  - {id: suspect, asked: ["짐작 가는 사람이 있소?"], says: "칠성이 놈을 족쳐 보십시오. 그저께 아버지한테 뺨을 맞고 두고 보자고 했답니다."}
  - {id: stepmother, asked: ["계모에 대해"], says: "저보다 겨우 다섯 살 많은 여잡니다. 논문서 보고 들어온 거지요."}
  - {id: sale, asked: ["양조장을 판다는 얘기 들었소?"], says: "금시초문입니다. 삼대째 가업을 파실 리가 없어요."}
  - {id: hand, asked: ["그 손은 왜 다쳤소?"], says: "장작 패다가 가시가 박혔습니다. 별거 아닙니다."}
secrets:
  - {id: confession, fact: 당신은 양조장을 팔려는 아버지를 고무래로 쳤다., cover: 매각은 몰랐다고 한다., says: 한 푼도 못 준다시기에 고무래를 들었습니다. 창은 제가 막았어요., unlock: {broken: [alibi], evidence: [contract]}}
