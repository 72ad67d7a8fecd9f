name: 황보식
archetype: loyal-butler
bio: 일흔 살 보일러 기사. 원양어선 기관사 출신으로 지하에서 산다.
knows: [한증막 문은 바깥쪽으로만 열린다.]
testimony:
  - {id: where, asked: ["영감님은 어디 계셨소?"], says: "보일러실에서 불 봤지. 저녁 내내 거 있었다."}
  - {id: heat, asked: ["한증막 온도를 누가 올렸소?"], says: "평소 팔십 도인데 백십 도가 돼 있더라. 조절기는 탈의실 벽에 있어가 아무나 돌린다."}
  - {id: bell, asked: ["비상벨은 왜 안 울렸소?"], says: "추석부터 고장이다. 여 일하는 사람은 다 안다."}
  - {id: knock, asked: ["뭔가 이상한 낌새는?"], says: "여덟 시 반쯤 배관이 쿵쿵 울리데. 공기 찬 줄 알았지."}
  - {id: gwak, asked: ["곽두팔을 잘 아시오?"], says: "말 섞어 본 적도 벨로 없다. 물 식었다꼬 고함치는 소리만 들었지."}
  - {id: drink, asked: ["술 드셨소?"], says: "반주로 딱 한 잔 했다."}
secrets:
  - {id: asleep, fact: 소주 두 병을 마시고 졸았다., cover: 한 잔뿐이라고 한다., says: 두 병 묵고 졸았다. 깨 있었으믄 살렸을 낀데., unlock: {topics: [drink], min_suspicion: 40}}
