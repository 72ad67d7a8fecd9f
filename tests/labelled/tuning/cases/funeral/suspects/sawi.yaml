name: 추만호
archetype: business-partner
guilty: true
bio: 염씨 집안 사위, 기숙의 남편. 부동산 중개인이며 부의금 접수를 맡았다.
testimony:
  - id: three_am
    asked: ["새벽 세 시에 어디 계셨는지요"]
    says: 주차장 제 차에서 눈 붙였습니다. 두 시에 내려가서 네 시에 집사람 전화 받고 깼어요.
    lie: true
    claims: [{where: lot, from: "02:00", to: "04:00"}]
    broken_by: [receipt]
    when_broken: 중간에 사무실에 한 번 들르긴 했습니다.
  - id: condolence_money
    asked: ["부의금이 왜 모자랍니까"]
    says: 빈 봉투 내는 사람도 있고 제가 잘못 적었을 수도 있죠. 함 열쇠는 형님도 갖고 계셨습니다.
  - id: in_law
    asked: ["처남과는 원만하셨습니까"]
    says: 한 달에 한 번 같이 공 치는 사이였습니다. 얼굴 붉힌 일 없어요.
  - id: armband
    asked: ["이 완장 본 적 있습니까"]
    says: 한 줄은 사위도 차고 조카들도 찹니다. 제 건 보시다시피 팔에 있고요.
  - id: building
    asked: ["상가 건물을 담보로 잡혔다는 얘기는 뭡니까"]
    says: 장인어른 허락받고 오억 대출 낸 겁니다. 위임장도 있습니다.
  - id: finger
    asked: ["누가 밀었다고 보십니까"]
    says: 술 취해 헛디딘 거 아닙니까? 굳이 꼽자면 막내 처남이죠. 주먹까지 썼으니.
  - id: seen
    asked: ["생전에 마지막으로 마주친 건"]
    says: 한 시 반에 접수대에서요. 부의록 좀 보자고 가져가셨습니다.
secrets:
  - {id: confession, fact: 위임장 위조를 들켜 기태를 밀었다., cover: 차에서 잤다., says: 발인 끝나면 고소한다길래 붙잡다가 밀었습니다., unlock: {broken: [three_am]}}
