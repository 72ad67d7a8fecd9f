title: 사랑채를 떠난 이십 분
notes: >
  민정옥이 알리바이를 대고, 야경꾼의 진술에 걸리고, 다시 물으면 고친 이야기를 한다. 비밀은 아직 나오지
  않는다.
suspect: jeongok

steps:
  - ask: 어젯밤에는 어디 계셨습니까?
    type: neutral_question
    expect: {suspicion: 14.6, state: COOPERATIVE, topic: alibi, contradiction: false, says: [사랑채]}
  - ask: 열 시에 사장님을 본 사람이 있는데요.
    type: alibi_challenge
    topic: alibi
    present: [watchman_statement]
    expect:
      suspicion: 53.6
      state: NERVOUS
      contradiction: true
      memories: [contradiction-2, careless-word, best-supplier]
      unlocked: []
      says: [가마]
  - ask: 저녁 식사 뒤의 행적을 말씀해 주십시오.
    type: neutral_question
    expect: {suspicion: 57.2, topic: alibi, contradiction: false, unlocked: [], says: [가마]}
