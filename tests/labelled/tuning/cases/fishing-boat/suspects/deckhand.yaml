name: 부디
archetype: talented-artist
bio: 인도네시아에서 온 스물네 살 선원.
testimony:
  - {id: alibi, asked: ["새벽에 어디 있었어요?"], says: 배 뒤에서 그물 고쳤어요. 두 시부터 네 시. 혼자.}
  - {id: captain, asked: ["선장이 때렸어요?", "선장님 어땠어요?"], says: 매일 욕해요. 가끔 때려요. 그래도 나 참았어요.}
  - {id: passport, asked: ["여권은?"], says: 선장님 서랍에 있어요. 도망간다고 안 줘요.}
  - {id: noticed, asked: ["본 거나 들은 거 말해 줘요."], says: 엔진 멈췄을 때 기관실 봤어요. 아무도 없었어요.}
  - {id: last_seen, asked: ["선장 마지막 언제 봤어요"], says: 세 시 조금 전. 손전등 들고 어창 갔어요. 화났어요.}
  - {id: wages, asked: ["월급 받았어요?"], says: 칠십오만 원인데 넉 달 없어요. 엄마 아파요.}
  - {id: self, asked: ["한국에 왜 왔어요?"], says: 자바 뜨갈에서 왔어요. 이 년 됐어요. 돈 벌어서 내 배 사요.}
secrets:
  - id: drawer
    fact: 당신은 시신이 발견된 뒤 선장 서랍에서 여권을 꺼냈다.
    says: 미안해요. 아침에 여권 가져갔어요. 그것만.
    unlock: {topics: [passport]}
