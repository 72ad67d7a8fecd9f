name: 염동훈
archetype: business-partner
guilty: true
bio: 6년째 근무 중인 관리소장. 관리비와 공사 계약을 맡는다.
knows:
  - 기계실 차단기를 내리면 104동 CCTV도 같이 꺼진다.
testimony:
  - id: alibi
    asked: ["어젯밤 10시쯤 어디 계셨습니까?"]
    says: 관리사무소에서 월말 결산을 했습니다. 9시부터 11시까지 혼자서요. 자리 뜬 적 없습니다.
    claims: [{where: office, from: "21:00", to: "23:00"}]
    lie: true
    broken_by: [patrol_log]
    when_broken: 차단기를 보러 잠깐 내려가긴 했습니다.
  - id: chairman
    asked: ["탁 회장은 어떤 사람이었습니까?"]
    says: 형광등 하나 값까지 따지는 분이었죠. 모시기 쉽진 않았지만 저하고는 손발이 맞았습니다.
  - id: last_seen
    asked: ["회장을 마지막으로 본 게 언제입니까?"]
    says: 저녁 7시 동대표 회의 끝나고요. 서류 봉투를 끼고 먼저 나가셨습니다.
  - id: blackout
    asked: ["정전은 왜 난 겁니까?"]
    says: 변압기가 삼십 년 된 겁니다. 여름마다 한두 번은 나가요. 20분 만에 저절로 들어왔습니다.
  - id: painting
    asked: ["도색 공사 견적이 왜 이렇게 비쌉니까?", "업체는 누가 골랐죠?"]
    says: 공개 입찰로 대성도장이 됐습니다. 자재값이 올라서 3억 2천이면 시세예요.
  - id: fees
    asked: ["관리비 회계에 문제는 없었나요?"]
    says: 장기수선충당금까지 1원도 안 틀립니다. 다음 주 외부 감사도 의례적인 거고요.
  - id: keys
    asked: ["기계실 열쇠는 누가 갖고 있습니까?"]
    says: 세 개입니다. 저, 경비실, 그리고 회장님.
  - id: suspect
    asked: ["짚이는 사람이 있습니까?"]
    says: 1101호 청년이 회장님 멱살을 잡은 적이 있습니다. 저라면 거기부터 보겠습니다.
  - id: guard
    asked: ["경비원 봉 씨는 어떻습니까?"]
    says: 성실한데 연세가 있어서 깜빡깜빡합니다. 이달 말로 계약이 끝납니다.
secrets:
  - id: confession
    fact: 뒷돈을 들킨 당신이 렌치로 회장을 내리쳤다.
    says: 감사에 넘기겠다고 하잖습니까. 정신 차려 보니 렌치를 들고 있었습니다.
    unlock: {broken: [alibi]}
