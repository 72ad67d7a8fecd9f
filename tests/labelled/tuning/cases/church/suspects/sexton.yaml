name: 맹덕수
archetype: former-police-officer
bio: 교회에 살며 문단속과 차량 운행을 하는 관리집사.
knows:
  - 당신은 지난주 목사를 찾아온 대부업체 직원 둘을 보았다.
testimony:
  - id: rounds
    asked: ["집사님의 수요일 밤 일과를 알려 주세요."]
    says: 아홉 시에 큰 승합차로 교인들 모셔다 드리고 열 시 반에 왔슈. 현관 잠그고 바로 잤쥬.
  - id: discovery
    asked: ["처음 발견한 분이시죠?"]
    says: 네 시 반에 불 켜러 돌다가유. 책상에 엎드려 계시길래 기도하시는 줄 알았슈. 잔이 두 개 나와 있데유.
  - id: keys
    asked: ["재정실 열쇠"]
    says: 장로님, 목사님, 저 이렇게 셋이유. 새벽엔 잠겨 있어서 제 걸로 열었슈.
  - id: camera
    asked: ["CCTV는 없나요?"]
    says: 화요일에 목사님이 수리 맡긴다고 떼 갔슈. 세워 둔 작은 차 블랙박스는 있으니 가져가유.
    grants: [dashcam]
  - id: deceased
    asked: ["돌아가신 분 평판은 어땠어요?"]
    says: 형광등 하나도 영수증 가져오라는 분이라 다들 어려워했쥬. 저 출소하고 받아 준 건 그분이유.
  - id: accusation
    asked: ["당신 짓이지?"]
    says: 전과 있다고 이러는 거쥬? 은인을 해치는 짐승은 아니유.
