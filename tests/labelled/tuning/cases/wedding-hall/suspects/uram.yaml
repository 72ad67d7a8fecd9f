name: 도우람
archetype: wealthy-heir
bio: 피해자의 아들. 직함은 이사지만 출근은 거의 안 한다.
testimony:
  - {id: where, asked: ["어디 있었어요, 그때?"], says: "주차장 차 안에서 폰 봤어요. 혼자요."}
  - {id: mom, asked: ["어머니랑 관계는?"], says: "맨날 잔소리죠. 그래도 엄마밖에 없었어요."}
  - {id: last, asked: ["오늘 어머니 만났어요?"], says: "한 시에 엘리베이터 앞에서요. 4층에서 누구랑 할 얘기 있다고 올라갔어요."}
  - {id: inherit, asked: ["상속은 누가 받죠?"], says: "저요. 근데 건물이 다 대출이래요."}
  - {id: envelopes, asked: ["축의금 봉투"], says: "몰라요. 전 계단 안 다녀요."}
  - {id: lately, asked: ["최근에 어머니가 이상하진 않았어요?"], says: "밤새 통장만 봤어요. 믿는 도끼가 어쩌고 하면서."}
  - {id: who, asked: ["범인 누구 같아요?"], says: "조리장 아저씨요. 국자 던졌다잖아요."}
secrets:
  - {id: theft, fact: "당신은 축의금 봉투 열두 장을 훔쳤다.", cover: "봉투는 모른다.", says: "코인 때문에요. 돌려놓으려고 했어요.", unlock: {evidence: [envelopes]}}
