name: 표갑수
archetype: former-police-officer
guilty: true
bio: 마을 이장. 바로 옆 밭 임자다.
testimony:
  - id: last_night
    asked: ["엊저녁엔 어디 계셨대요?"]
    says: 회관서 방송 기계 고쳤슈. 일곱 시부터 열 시까정.
    claims: [{where: hall, from: "19:00", to: "22:00"}]
    lie: true
    broken_by: [photo]
    when_broken: 비료 갖다주러 잠깐 들른 겨.
  - id: granny
    asked: ["할머니 성품이 어떠셨나요"]
    says: 황소고집이쥬. 그래두 오십 년 이웃이라 나한틴 누님이나 매한가지였슈.
  - id: solar
    asked: ["태양광 사업 얘기 좀 해 보세요"]
    says: 동네가 다 찬성인디 그 집 땅이 한가운데유. 나야 심부름만 했지 뭐 받은 건 없슈.
  - id: seen
    asked: ["할머니 언제 보고 못 보셨어요?"]
    says: 어제 점심때 농협 앞에서유. 인사만 했슈.
  - id: glove
    asked: ["이 장갑 누구 거예요?"]
    says: 농협서 집집이 돌린 거유. 이 동네 그거 없는 집이 워딨대유.
  - id: who
    asked: ["누가 이런 짓을 했을까요"]
    says: 아들이 빚 땜에 내려왔다잖유. 내 입으로 더는 말 못 혀유.
  - id: dog
    asked: ["개는 왜 안 짖었을까요"]
    says: 복실이는 늙어서 귀가 먹었슈.
secrets:
  - id: confession
    fact: 업자에게 선금을 받은 당신이 할머니를 창고에 가뒀다.
    says: 도장 찍는달 때까정만 가둬 둘라 그랬슈. 술김에 잠이 들어 버린 겨.
    unlock: {broken: [last_night]}
