title: 저마다 숨긴 한 가지
notes: >
  결백한 세 사람의 비밀. 서연희는 알리바이를 대기 전에 토시를 보았으므로 거짓말을 꺼내지 않고, 위로에 입을
  연다.
suspect: jeongok

steps:
  - ask: 뭔가 본 것 없어요?
    type: neutral_question
    expect: {suspicion: 14.6, topic: noticed}
  - ask: 가마에 올라간 이유는 무엇입니까?
    type: neutral_question
    expect: {suspicion: 18.2, topic: steward, unlocked: []}
  - ask: 집사한테 뭐라고 했어요?
    type: neutral_question
    present: [watchman_statement]
    expect: {suspicion: 33.8, unlocked: [false-word]}
  - suspect: jaeho
    ask: 아버지가 맡긴 편지는 부쳤습니까?
    type: neutral_question
    expect: {suspicion: 18.2, topic: errand, says: [우체국]}
  - present: [torn_envelope]
    expect: {suspicion: 47.4, contradiction: true, unlocked: [kept-the-letter]}
  - ask: 우물가에서 뭘 주웠습니까?
    type: neutral_question
    expect: {suspicion: 51.6, topic: noticed, says: [토시]}
  - suspect: yeonhui
    present: [scorched_sleeve]
    expect: {suspicion: 28.9, state: NERVOUS, contradiction: false, unlocked: []}
  - ask: 많이 아팠겠어요. 혼자 얼마나 무서웠어요.
    type: sympathetic
    expect: {suspicion: 22.4, unlocked: [fed-the-fire]}
