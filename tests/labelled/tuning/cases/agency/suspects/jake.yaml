name: 제이크 문
archetype: talented-artist
guilty: true
bio: 교포 출신 메인 프로듀서. 루미너스의 히트곡을 전부 만들었다.
testimony:
  - id: alibi
    asked: ["11시 알리바이"]
    says: 지하 작업실에서 믹싱했죠. 9시부터 새벽 1시까지 논스톱. 헤드폰 끼면 아무것도 안 들려요.
    claims: [{where: studio, from: "21:00", to: "23:59"}]
    lie: true
    broken_by: [recording]
    when_broken: 오케이, 옥상에 바람 쐬러 갔어요. 십 분.
  - id: ceo
    asked: ["대표와의 관계"]
    says: LA 클럽에서 날 픽업해 준 사람. 빡세긴 해도 리스펙했어요. 트러블 없었고.
  - id: usb
    asked: ["이 USB 뭐예요?"]
    says: 데모는 하루에 백 개씩 들어와요. 그걸 내가 어떻게 다 알아.
  - id: plagiarism
    asked: ["타이틀곡 표절 의혹", "곡을 직접 쓴 게 맞나요?"]
    says: "'유리별'은 백 퍼센트 내 곡이에요. 코드 몇 개 비슷한 걸로 떠드는 건 헤이터들이고."
  - id: yuna
    asked: ["유나에 대해"]
    says: 보컬은 탑이죠. 근데 나가겠다고 대표님이랑 맨날 전쟁이었어요. 어제도 눈이 살벌하던데.
  - id: accusation
    asked: ["당신이 죽였지?"]
    says: 와, 크레이지. 내 곡 내 줄 사람을 컴백 직전에 왜 죽여요? 변호사 부를게요.
secrets:
  - id: confession
    fact: 연습생의 곡을 훔친 것이 들통나자 당신은 트로피로 대표를 쳤다.
    cover: 당신은 7층에 가지 않았다.
    says: 크레딧에서 내 이름을 빼고 기사까지 낸대잖아. 그 트로피, 내가 받아 준 거였는데.
    unlock: {broken: [alibi], prompted_by: [direct_accusation]}
