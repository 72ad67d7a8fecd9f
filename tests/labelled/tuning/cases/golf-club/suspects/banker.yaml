name: 계용철
archetype: business-partner
bio: 한성은행 지점장. 오늘 라운드의 동반자.
testimony:
  - id: alibi
    asked: ["6시 반부터 7시까지의 소재를 대시오"]
    says: 배탈이 나서 그늘집 뒤 화장실에 있었소. 증인이 있을 턱이 있나.
  - id: loan
    asked: ["태광에 빌려준 돈이 얼마요?"]
    says: 350억이오. 본점 심사를 다 거쳤소. 회장이 죽으면 받을 길이 없어지는 건 나요.
  - id: card
    asked: ["스코어카드의 숫자는 뭡니까?"]
    says: 점심 내기요. 동그라미 몇 개는 장난으로 붙인 거고.
  - id: friendship
    asked: ["고인과는 언제부터 알았습니까?"]
    says: 상고 선후배로 삼십 년이오. 통 크고 무서운 형님이었지.
  - id: sound
    asked: ["안개 속에서 무슨 소리 못 들었습니까?"]
    says: 남자 둘이 다투는 소리, 그리고 첨벙 소리. 오리인 줄 알았소.
  - id: ha
    asked: ["하 전무는 어떤 인물입니까?"]
    says: 장부는 다 그 친구 손에 있소. 검찰이 들어오면 첫 번째로 불려 갈 사람이지.
  - id: guess
    asked: ["범인이 누구라고 생각합니까?"]
    says: 석 프로가 지난주에 뺨을 맞았다더군. 젊은 혈기에 모를 일이지.
  - id: accusation
    asked: ["입을 막으려고 당신이 죽인 거 아니오?"]
    says: 빚쟁이가 채무자를 죽이는 법도 있소? 서장 불러오시오.
secrets:
  - {id: bribe, fact: 당신은 내기 골프로 대출 뇌물을 받았다., says: 내기 돈은 대출 사례였소., unlock: {topics: [card], min_suspicion: 50}}
