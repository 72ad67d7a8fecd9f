name: 홍미자
archetype: talented-artist
bio: 갈매기다방 종업원. 미스 홍으로 통하며 이태 전 뭍에서 왔다.
testimony:
  - id: alibi
    asked: ["열 시쯤 뭐 하고 있었나?"]
    says: 다방에서 서울 손님이랑 촛불 켜고 화투 쳤어요. 불 들어올 때까지요. 삼천 원 땄는걸요.
  - id: patron
    asked: ["마 계장과 무슨 관계였지?"]
    says: 제 선불금 이백만 원을 그 영감이 쥐고 있었어요. 애인은 무슨, 부르면 가는 거죠.
  - id: tickets
    asked: ["목포행 표에 대해 아는 게 있나?"]
    says: 땅값 받으면 같이 뜨자고 끊은 거예요. 저는 목포 내리자마자 도망칠 생각이었고요.
  - id: saw
    asked: ["창밖으로 뭐 본 건 없고?"]
    says: 열 시쯤 선착장에 불빛이 두 개 있었는데 하나만 돌아오더라고요. 언덕 쪽으로 올라갔어요.
  - id: last_visit
    asked: ["계장이 마지막으로 다방에 온 건?"]
    says: 어제 저녁 일곱 시요. 쌍화차 마시다가 선생님이랑 멱살잡이하고 여덟 시에 집에 갔어요.
  - id: wife
    asked: ["계장 부인"]
    says: 제 머리 뜯어 놓고 다음 날 전복죽 놓고 간 분이에요. 그런 분은 사람 못 죽여요.
secrets:
  - id: iou
    fact: 계장의 가방에서 자기 차용증을 훔쳐 태웠다.
    says: 제 차용증, 어제 가방에서 빼서 연탄불에 넣었어요.
    unlock: {topics: [patron], min_suspicion: 30}
