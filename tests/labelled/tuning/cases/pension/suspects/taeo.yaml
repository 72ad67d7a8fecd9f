name: 강태오
archetype: business-partner
guilty: true
bio: 도윤의 동업자. 밴드에서는 베이스를 쳤다.
knows:
  - 당신은 저녁에 세린이 마당에서 울면서 통화하는 것을 봤다.
testimony:
  - id: alibi
    asked: ["새벽 2시에 어디 있었어요?"]
    says: 12시 반에 2층 올라가서 바로 뻗었어요. 소맥을 열 잔은 마셨거든요. 아침에 비명 듣고 깼습니다.
    claims: [{where: upstairs, from: "00:30", to: "06:00"}]
    lie: true
    broken_by: [dashcam]
    when_broken: 담배 피우러 잠깐 내려갔어요. 그게 다예요.
  - id: friendship
    asked: ["도윤 씨와는 어떤 사이였나요?"]
    says: 신입생 오티 때부터 14년이에요. 군대도 같이 갔고 회사도 같이 차렸죠. 형제나 다름없었어요.
  - id: company
    asked: ["회사 사정은 어땠습니까?", "투자금은 어떻게 됐죠?"]
    says: 장이 안 좋아서 좀 물려 있는 건 맞아요. 친구들 돈도 2억쯤 들어와 있고요. 연말이면 회복될 거였어요.
  - id: message
    asked: ["단톡방 메시지는 무슨 뜻이죠?"]
    says: 결혼 날짜 잡았다는 얘기였겠죠. 걔가 원래 예고편 띄우는 걸 좋아해요.
  - id: shoes
    asked: ["운동화?"]
    says: 제 거 맞아요. 낮에 계곡에서 빠져서 말리려고 보일러실에 둔 겁니다.
  - id: lantern
    asked: ["이 랜턴 본 적 있어요?"]
    says: 병철이 캠핑 장비예요. 고기 구울 때 테이블에 있었는데 그 뒤로는 몰라요.
  - id: byeongcheol
    asked: ["병철에 대해 묻기"]
    says: 착한데 술 들어가면 욱해요. 어제도 도윤이 멱살을 잡아서 제가 뜯어말렸습니다.
  - id: suspect
    asked: ["누가 그랬을 것 같아요?"]
    says: 사고 아닐까요? 취해서 미끄러진 거요. 우리 중에 그럴 사람은 없어요.
secrets:
  - id: confession
    fact: 당신은 횡령을 밝히겠다는 도윤을 랜턴으로 쳤다.
    cover: 당신은 밤새 잤다.
    says: 한 달만 기다려 달라고 빌었어요. 근데 등을 돌리더라고요. 정신 차려 보니 랜턴을 들고 있었어요.
    unlock: {broken: [alibi], prompted_by: [direct_accusation]}
