name: 편상구
archetype: business-partner
guilty: true
bio: 용접 하청업체 상구기업 사장. 고인과 입사 동기.
testimony:
  - id: t1
    asked: ["어제 21시에서 22시 사이 행적은?"]
    says: 사무실에서 혼자 노임 계산했소. 열 시 반에 퇴근했고 도크 쪽엔 발도 안 들였소.
    lie: true
    claims: [{where: office, from: "20:00", to: "22:30"}]
    broken_by: [gatelog]
    when_broken: 공구 걷으러 잠깐 들어갔소.
  - id: t2
    asked: ["마 반장과의 관계"]
    says: 스물다섯 해 친구요. 한 하숙방을 썼소. 일로 언성은 높여도 소주 한 병이면 풀렸지.
  - id: t3
    asked: ["용접 불량이 있었소?", "이 필름은?"]
    says: 기공 몇 개 나온 거요. 어느 배나 그 정도는 있소. 다시 때우기로 얘기 끝났소.
  - id: t4
    asked: ["회사 자금 사정은 어떻소?"]
    says: 말일에 삼천만 원짜리 어음이 돌아오오. 검사만 통과하면 기성금으로 막을 돈이오.
  - id: t5
    asked: ["원한 살 만한 자가 있소?"]
    says: 노조 것들이지. 길동이더러 회사 개라고 떠들고 다녔잖소.
  - id: t6
    asked: ["살아 있는 걸 본 마지막 때는?"]
    says: 점심때 함바에서 국수 같이 먹은 게 끝이오.
  - id: t7
    asked: ["볼트가 왜 풀려 있었겠소?"]
    says: 족장 놈들이 덜 조였겠지. 스패너야 현장에 굴러다니는 거고. 사고요, 사고.
  - id: t8
    asked: ["봉투를 건넸다던데"]
    says: 그 집 딸 시집간대서 축의금 준 거요. 고지식하게 돌려보냅디다.
secrets:
  - {id: confession, fact: 발판 볼트를 풀고 길동을 불렀다., cover: 사고라고 한다., says: 다리나 부러져 한 달만 누워 있길 바랐소., unlock: {broken: [t1]}}
