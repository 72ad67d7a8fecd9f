name: 남궁현
archetype: business-partner
guilty: true
bio: 박사후연구원(포닥). 봄 학기 교수 임용을 앞두고 있다.
testimony:
  - id: alibi
    asked: ["수요일 밤 10시 반에 어디 있었습니까?"]
    says: 507호 제 자리에서 임용 서류 쓰고 있었습니다. 9시부터 11시까지 안 일어났고 그다음에 퇴근했습니다. 혼자였습니다.
    claims: [{where: lab, from: "21:00", to: "23:00"}]
    lie: true
    broken_by: [patrol]
    when_broken: 옥상에 담배 피우러 갔었나 봅니다. 시간은 기억 안 납니다.
  - id: prof
    asked: ["교수와의 관계"]
    says: 학부 때부터 11년 모셨습니다. 추천서도 써 주셨고요. 돌아가시면 제일 손해 보는 게 접니다.
  - id: paper
    asked: ["논문 조작 의혹에 대해 설명해 주시죠", "교수가 왜 논문을 철회하려 했습니까?"]
    says: 그래프 축 표기 실수입니다. 정정만 내면 되는 수준이에요. 철회 얘기는 들은 적 없습니다.
  - id: job
    asked: ["임용은 확정된 건가요?"]
    says: 총장 면접만 남았습니다. 대표 업적이 그 네이처 논문이고요. 서른아홉이라 이번이 마지막입니다.
  - id: nitrogen
    asked: ["액체질소는 누가 다룰 수 있죠?"]
    says: 안전교육 받은 랩 사람은 다 합니다. 그 방 크기면 밸브 열고 5분이면 의식을 잃습니다. 냄새도 없고요.
  - id: dabin
    asked: ["오다빈은?"]
    says: 착한데 덜렁댑니다. 랩미팅 때 많이 깨졌고 죽여 버리고 싶다고 한 적도 있어요. 카드도 걔 게 찍혔다면서요.
  - id: minh
    asked: ["민은?"]
    says: 손은 좋은데 제 실험을 재현 못 하고 데이터 탓을 합니다. 졸업이 밀려서 불만이 많죠.
  - id: alarm
    asked: ["경보기 건전지"]
    says: 오작동이 잦아서 누가 뺐겠죠. 월요일에 제가 점검할 땐 들어 있었습니다.
  - id: accusation
    asked: ["당신이 죽였지?"]
    says: 가설이면 근거를 가져오십시오. 제 앞길 열어 줄 분을 제가 왜 죽입니까.
secrets:
  - id: confession
    fact: 데이터 조작을 안 교수가 논문을 철회하려 하자 다빈의 카드로 들어가 저온실에 가두고 질소를 틀었다.
    cover: 데이터에는 문제가 없다.
    says: 결과 만들어 오라고 한 건 교수님입니다. 그래 놓고 저 혼자 한 걸로 하겠대요. 제가 밸브 열었습니다.
    unlock: {broken: [alibi], evidence: [notebook]}
