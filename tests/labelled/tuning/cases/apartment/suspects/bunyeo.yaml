name: 마정숙
archetype: wealthy-heir
bio: 부녀회장이자 상가 부동산 주인. 재건축 추진파의 중심.
knows:
  - 회장의 부인은 석 달째 부산 딸네 집에 가 있다.
testimony:
  - id: evening
    asked: ["어제 저녁 행적을 말씀해 주세요"]
    says: 회의 끝나고 집에서 드라마 봤지. 정전되고는 언니랑 내내 통화했어요. 통화 기록 봐요.
  - id: rebuild
    asked: ["재건축 문제로 회장과 대립하셨습니까?"]
    says: 그 양반이 도장을 안 찍어서 3년을 끌었어요. 어제 회의에서도 내가 물병 좀 던졌어.
  - id: lately
    asked: ["회장이 요새 달라진 점은 없었나요?"]
    says: 페인트 가게마다 전화를 돌리더라고. 등잔 밑이 어두웠다나 뭐라나, 얼굴이 반쪽이 됐어요.
  - id: gain
    asked: ["회장이 죽으면 누가 득을 봅니까?"]
    says: 재건축 되면 집주인들 다 3억씩은 벌지. 나는 세 채고. 그 집 재산이야 부인한테 가겠죠.
  - id: manager
    asked: ["염 소장에 대해 아는 대로 말해 주세요"]
    says: 싹싹하지. 근데 그 월급에 애 둘을 유학 보냈대. 처남이 페인트 회사를 한다던가.
  - id: writer
    asked: ["1101호 청년은요?"]
    says: 낮밤이 바뀐 총각인데 순해요. 길고양이 밥도 주고.
  - id: culprit
    asked: ["회장한테 원한 가진 사람이 있을까요?"]
    says: 한둘이야? 그래도 제일 서러운 건 잘린 경비 아저씨겠지.
secrets:
  - {id: forged, fact: 당신은 재건축 동의서 열두 장을 대신 서명했다., says: 동의서 몇 장 내가 대신 썼어요., unlock: {topics: [rebuild], min_suspicion: 50}}
