name: 노시완
archetype: business-partner
bio: 태양광 업체 햇살에너지의 영업 과장.
testimony:
  - id: motel
    asked: ["알리바이가 있습니까?"]
    says: 읍내 모텔에 7시 반에 들어가서 안 나왔습니다. 8시 반에 족발 배달도 받았고요.
  - id: business
    asked: ["이 마을엔 무슨 용건으로 왔습니까?"]
    says: 발전소 부지 매입 담당입니다. 석 달째 출장 중이에요.
  - id: offer
    asked: ["땅값으로 얼마를 불렀어요?"]
    says: 12억입니다. 이달 안에 도장을 못 받으면 허가가 날아가고 선금도 회수해야 합니다.
  - id: visit
    asked: ["할머니를 최근에 만난 적은?"]
    says: 그저께 홍삼 들고 갔다가 소금 맞았습니다. 그게 마지막입니다.
  - id: opinion
    asked: ["누가 제일 급했을까요? 동기가 있는 사람 말입니다"]
    says: 선금 받아서 벌써 써 버린 분이겠죠. 누군지는 회사 기밀입니다.
