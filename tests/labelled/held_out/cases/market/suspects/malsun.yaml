name: 정말순
archetype: business-partner
guilty: true
bio: 방앗간 주인. 20년 넘게 시장 계를 꾸려 온 계주.
testimony:
  - id: last_night
    asked: ["총회 끝나고 어디 계셨습니까?"]
    says: 대목인데 어델 가겠노. 아홉 시 반부터 한 시까지 방앗간에서 송편 쌀 빻고 참기름 짰다. 내 혼자.
    claims: [{where: mill, from: "21:30", to: "23:59"}]
    lie: true
    broken_by: [patrol_log]
    when_broken: 모싯잎 가지러 창고에 잠깐 갔다. 그기 죄가?
  - id: chairman
    asked: ["회장님하고는 잘 지내셨어요?"]
    says: 삼십 년 이웃 아이가. 우리 영감 초상 때 관도 들어 줬다. 얼굴 붉힌 적 한 번 없다.
  - id: gye
    asked: ["곗돈에 문제가 있다던데요"]
    says: 누가 그라드노? 일억 이천 고대로 통장에 있다. 추석 쇠고 순번대로 줄 끼다.
  - id: oil
    asked: ["자물쇠에 왜 기름이 묻었을까요?"]
    says: 이 시장에 기름 만지는 집이 한둘이가. 전집도 있고 튀김집도 있다.
  - id: ledger
    asked: ["장부에서 뜯긴 장", "회장한테 돈 빌린 적 있어요?"]
    says: 나는 남의 돈 안 쓴다. 뜯긴 데는 생선집 아 이름이 있었겠지.
  - id: son
    asked: ["아드님은 요새 뭐 해요?"]
    says: 서울서 사업한다. 잘된다. 우리 아 얘기는 와 꺼내노.
  - id: who
    asked: ["짚이는 사람 있습니까?"]
    says: 총회에서 칼 들고 설친 기 누고? 용태 아이가. 내 입으로 더는 말 몬 한다.
secrets:
  - id: confession
    fact: 곗돈을 아들 빚에 쓴 것을 회장이 알고 가게를 넘기라 하자 당신은 창고 문을 잠갔다.
    cover: 곗돈은 무사하다.
    says: 가게 안 내놓으면 다 까발린다 카데. 돌아서 나오는데 자물쇠가 보이더라.
    unlock: {broken: [last_night], prompted_by: [direct_accusation]}
