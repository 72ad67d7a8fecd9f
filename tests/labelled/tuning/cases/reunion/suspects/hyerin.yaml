name: 도혜린
archetype: business-partner
guilty: true
bio: 동창회 총무. 보험설계사이고 고교 시절 준호의 여자친구였다.
testimony:
  - id: t1
    asked: ["9시 40분에 어디 계셨어요?"]
    says: 연회장 3번 테이블에서 영상 보고 있었어요. 한 번도 안 일어났어요.
    claims: [{where: hall, from: "21:20", to: "22:00"}]
    lie: true
    broken_by: [photo]
    when_broken: 화장 고치러 잠깐 나갔어요. 깜빡했네요.
  - {id: t2, asked: ["준호 씨랑 사귀었다면서요?", "피해자와의 관계"], says: "고3 때 반년이요. 지금은 회장하고 총무, 그게 다예요."}
  - {id: t3, asked: ["마지막으로 얘기한 게 언제예요?"], says: "9시쯤 접수대에서 경품 순서 맞춰 봤어요. 그 뒤론 못 봤고요."}
  - {id: t4, asked: ["동창회 기금은 잘 있나요?"], says: "정기예금에 6천 그대로 있어요. 결산은 다음 달에 올릴 거예요."}
  - {id: t5, asked: ["중대 발표가 뭐였죠?"], says: "출마 선언이겠죠. 다들 그렇게 알고 있었어요."}
  - {id: t6, asked: ["명찰은 어디 두셨어요?"], says: "블라우스에 구멍 날까 봐 안 달았어요. 명찰은 제가 마흔 개 만들었고 다 똑같이 생겼어요."}
  - {id: t7, asked: ["준호 씨를 미워한 사람이 있을까요?"], says: "태식이요. 걔 때문에 전세금을 날렸잖아요. 은표도 학교 때 많이 당했고요."}
  - {id: t8, asked: ["요즘 무슨 일 하세요?"], says: "보험 한 지 9년 됐어요. 이혼하고 딸 하나 키워요."}
secrets:
  - {id: confession, fact: 횡령을 폭로하려는 준호를 계단에서 밀었다., cover: 기금은 멀쩡하다고 한다., says: 한 달만 기다려 달라고 붙잡았는데 뿌리치길래 밀었어요., unlock: {broken: [t1], evidence: [bankbook]}}
