name: 길태오
archetype: business-partner
guilty: true
bio: 협찬사인 캠핑용품 회사 대표. 피해자의 대학 후배.
testimony:
  - id: where
    asked: ["자정 이후 동선을 말씀해 주세요."]
    says: 열두 시에 카라반 들어가서 아침까지 잤습니다. 한 번도 안 나왔어요.
    claims: [{where: caravan, from: "00:00", to: "07:00"}]
    lie: true
    broken_by: [dashcam]
    when_broken: 화장실 가다가 형 텐트 앞을 지나긴 했습니다.
  - {id: junhyuk, asked: ["고인과의 관계는?"], says: 산악부 선배입니다. 우리 회사 키워 준 은인이고 얼굴 붉힌 적 없습니다.}
  - {id: last, asked: ["헤어질 때 어땠습니까?"], says: 자정에 졸리다길래 텐트에 눕혀 줬습니다. 코까지 골았어요.}
  - {id: heater, asked: ["난로 폭로 영상 아시죠?"], says: 초기 물량에 사소한 이슈가 있었을 뿐입니다. 안 올리기로 얘기 끝났고요.}
  - {id: money, asked: ["협찬비는 얼마였죠", "회사 사정은요?"], says: 편당 천오백입니다. 다음 달에 투자 삼십억 들어오니 돈 걱정은 없습니다.}
  - {id: cup, asked: ["컵에 남은 가루"], says: 숙취 해소제 아닐까요. 술은 각자 따라 마셨습니다.}
  - {id: who, asked: ["누가 이런 짓을 했을까요?"], says: 사고라고 봅니다. 추워서 형이 직접 들여놨겠죠.}
  - {id: self, asked: ["뭐 하시는 분이세요?"], says: 노르디캠 대표입니다. 신상 텐트 촬영 보러 왔습니다.}
secrets:
  - id: confession
    fact: 당신은 폭로를 막으려고 술에 수면제를 타고 화로를 텐트에 넣었다.
    says: 무릎까지 꿇었는데 그것도 찍고 있더라고요. 제가 화로를 넣었습니다.
    unlock: {broken: [where]}
