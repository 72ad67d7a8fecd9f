name: 선우미란
archetype: business-partner
bio: 피해자의 아내. 서울에서 스키복 매장을 하며 사건 당일 내려왔다.
testimony:
  - {id: alibi, asked: ["밤 열 시 반엔 어디에?"], says: "콘도 812호요. 룸서비스가 그때 왔어요."}
  - {id: visit, asked: ["왜 하필 오늘 오셨죠?"], says: "이혼 서류 주려고요."}
  - {id: marriage, asked: ["결혼 생활은 어땠습니까?"], says: "십사 년 중 겨울은 늘 남이었어요. 여자도 있었고요."}
  - {id: lobby, asked: ["남편과 마지막으로 나눈 말은?"], says: "여섯 시 로비에서 다퉜어요. 도장은 못 찍는대요."}
  - {id: insurance, asked: ["보험금은요?"], says: "오억, 수익자는 저예요. 그이 카지노 빚 갚으면 없어요."}
  - {id: window, asked: ["뭐라도 보신 게 있나요?"], says: "열 시쯤 창밖 산 중턱에 불빛 하나가 한참 서 있었어요."}
  - {id: letters, asked: ["남편이 최근 불안해했나요?", "협박 문자"], says: "매년 이맘때 문자가 와요. 기억하냐고. 올해는 겁을 내더군요."}
  - {id: who, asked: ["짐작 가는 범인은?"], says: "사채업자 아니면 울린 여자겠죠."}
