name: 계병태
archetype: loyal-butler
bio: 렌탈숍 정비 기사. 스키와 스노모빌을 고친다.
knows: [패트롤 대원은 모두 줄 끊는 칼을 지급받는다.]
testimony:
  - {id: alibi, asked: ["사고 났을 때 어디 계셨어요?"], says: "정비실서 왁싱했드래요. 알바 애랑 열한 시까지."}
  - {id: binding, asked: ["바인딩 누가 만졌어요?"], says: "내가요. 무릎 아프다고 본인이 낮춰 달랬어요. 여덟 시에 찾아간 게 마지막이래요."}
  - {id: engine, asked: ["그 밤 특이한 일 없었어요?", "스노모빌"], says: "열 시 전에 1호기 나가는 소리가 났어요. 기록 뽑아 드리지요.", grants: [gps]}
  - {id: victim, asked: ["함 교장 평판은요?"], says: "스키는 일등, 사람은 꼴등."}
  - {id: loan, asked: ["돈 빌려줬어요?"], says: "팔백 꿔 가고 이태째 소식 없어요."}
  - {id: self, asked: ["여기서 일한 지 오래됐어요?"], says: "개장 때부터 스물두 해. 이 동네 토박이래요."}
  - {id: enemy, asked: ["적이 있었나요?"], says: "삼 년 전 다친 선수네 식구는 못 잊을 거래요."}
