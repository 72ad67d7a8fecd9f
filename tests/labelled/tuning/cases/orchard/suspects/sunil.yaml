name: 수닐
archetype: loyal-butler
bio: 네팔에서 온 일꾼. 4년째 과수원 컨테이너에서 산다.
knows:
  - 복실이는 낯선 사람에게만 짖고 귀가 아주 밝다.
testimony:
  - id: night
    asked: ["여덟 시에서 아홉 시 사이에 뭐 했어요?"]
    says: 숙소에서 아내하고 영상 통화 했어요. 그다음에 잤어요.
  - id: morning
    asked: ["아침에 창고 문을 열었을 때 어땠어요?"]
    says: 여섯 시에 빗장 열었어요. 사장님 문 바로 앞에 앉아 있었어요. 너무 차가웠어요. 제 잠바 덮어 줬어요.
  - id: truck
    asked: ["밤에 누가 오는 거 봤어요? 소리는요?"]
    says: 트럭 소리 들었어요. 딸 보여 주려고 달 사진 찍었는데 거기 트럭 나왔어요. 이거요.
    grants: [photo]
  - id: door
    asked: ["창고 문은 안에서 못 열어요?"]
    says: 안쪽 손잡이 봄에 고장 났어요. 동네 사람 다 알아요. 자물쇠는 없어요.
  - id: boss
    asked: ["사장님이 잘해 줬어요?"]
    says: 한국 엄마예요. 욕 많이 하고 밥 많이 줘요.
  - id: wage
    asked: ["밀린 월급 있어요?"]
    says: 없어요. 매달 25일 꼭 줬어요.
  - id: about
    asked: ["한국엔 어떻게 왔어요?"]
    says: 포카라에서 왔어요. 거기서 선생님 했어요. 비자 내년 3월까지예요.
  - id: last
    asked: ["사장님 마지막 모습 기억나요?"]
    says: 일곱 시 반에 막걸리 들고 창고 쪽 갔어요. 손님 온다고 했어요.
secrets:
  - {id: gift, fact: 할머니가 딸 수술비로 3천만 원을 주었다., says: 그 돈 사장님이 줬어요. 딸 수술 하라고요., unlock: {topics: [wage, boss]}}
