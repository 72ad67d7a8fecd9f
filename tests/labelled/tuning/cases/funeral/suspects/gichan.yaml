name: 염기찬
archetype: talented-artist
bio: 집안의 막내아들. 연을 끊고 살다 십 년 만에 나타났다.
testimony:
  - id: cards
    asked: ["밤새 어디 있었어요"]
    says: 접객실에서 아버지 친구분들하고 고스톱 쳤어요. 자정부터 네 시까지. 영감님 셋이 증인이에요.
  - id: punch
    asked: ["형하고 왜 싸웠어요"]
    says: 돈 냄새 맡고 왔냐길래 한 대 쳤어요. 저녁 여덟 시에요. 손등 상처는 그때 난 거고.
  - id: ten_years
    asked: ["그동안 어디서 뭐 하고 살았어요"]
    says: 제주에서 목수 해요. 결혼 반대하셔서 집 나갔고요. 누나 문자 받고 왔어요.
  - id: share
    asked: ["상속 때문에 온 거 아니에요"]
    says: 포기 각서 써 왔어요. 빚도 없고 이 집 돈은 필요 없어요.
  - id: last_drink
    asked: ["형을 마지막으로 본 게"]
    says: 두 시 반에 와서 소주 한 잔 따라 주데요. 미안하다고. 정리할 일이 있다며 계단 쪽으로 갔어요.
  - id: glimpse
    asked: ["목격한 거 있어요"]
    says: 세 시 좀 넘어 매형이 복도를 뛰어가는 걸 봤어요. 화장실이 급한가 했죠.
  - id: wreath
    asked: ["화환 누가 보냈어요"]
    says: 몰라요. 아버지가 이자놀이로 울린 사람이 한둘이어야죠.
secrets:
  - {id: sent, fact: 화환을 보냈다., cover: 모른다., says: 그 화환 내가 보냈어요. 아버지한테 한 말이에요.}
