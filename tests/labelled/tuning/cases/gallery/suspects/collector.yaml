name: 추성목
archetype: business-partner
bio: 사모펀드 대표. 「푸른 방」을 28억에 산 수집가.
testimony:
  - id: call
    asked: ["8시 40분에 어디 계셨죠?"]
    says: 정문 앞 차 안에서 홍콩과 통화 중이었습니다. 기사가 앞자리에 있었고.
  - id: fake
    asked: ["그림이 가짜라고 의심하셨습니까?"]
    says: 의심이 아니라 확인입니다. 일본 연구소에 맡겼어요. 분석서 읽어 보시죠.
    grants: [report]
  - id: refund
    asked: ["관장과 금전 문제가 있었습니까?"]
    says: 28억을 금요일까지 돌려받기로 했습니다. 죽어 버렸으니 제일 손해 본 게 납니다.
  - id: threat
    asked: ["관장을 협박했다는 말이 있습니다."]
    says: 콩밥 먹이겠다고 했죠. 8시 10분에 계단 앞에서. 그러고는 못 봤습니다.
  - id: theory
    asked: ["대표님이 보시기엔 누굽니까?"]
    says: 그 가짜를 그린 손. 서명을 오려 갈 사람이 달리 있습니까?
  - id: impression
    asked: ["남궁연은 어떤 사람이었나요?"]
    says: 우아한 사기꾼. 십 년을 거래하고도 속을 몰랐습니다.
