name: 노끝동
archetype: loyal-butler
bio: 밥 짓는 화장. 배에서 제일 나이가 많다.
knows:
  - 당신은 갑판장이 밤새 코 고는 소리를 들었다.
testimony:
  - {id: alibi, asked: ["영감님은 어디 계셨어요?"], says: 선실에 누벘다가 네 시에 밥 안치러 나왔제.}
  - {id: noticed, asked: ["새벽에 뭐 보신 거 있어요?"], says: 엔진 꺼졌을 때 갑판서 누가 싸우더라. 아침엔 짬통에 이 장갑이 있고., grants: [gloves]}
  - {id: captain, asked: ["선장을 오래 아셨죠?"], says: 덕구 코 흘릴 때부터 봤제. 빚지고 나서 모질어졌어.}
  - {id: lately, asked: ["요새 선장 낌새가 어땠어요"], says: 배에 도둑놈이 있다 카믄서 밥도 안 묵더라.}
  - {id: last_seen, asked: ["언제 마지막으로 보셨습니까"], says: 열한 시에 라면 끼리다 줬다.}
  - {id: insurance, asked: ["보험은 왜 올렸답니까?"], says: 수협서 대출해 주믄서 올리라 캤단다.}
  - {id: culprit, asked: ["범인 짐작 가세요?"], says: 한솥밥 묵는 넷 중 하나겠제. 부디는 아이다.}
  - {id: self, asked: ["배는 얼마나 타셨어요"], says: 열다섯부터 오십칠 년. 인자는 밥이나 한다.}
