title: 사건의 전말
notes: >
  결말이 드러난다. 세 사람의 비밀에서 기회와 동기와 편지를 얻고, 오만석의 거짓말 셋을 깬 뒤 편지를 보여
  준다.
suspect: jaeho

steps:
  - ask: 이상한 걸 보거나 듣지 못하셨습니까?
    type: neutral_question
    expect: {suspicion: 18.2, topic: noticed, says: [토시]}
  - suspect: yeonhui
    ask: 어젯밤에는 어디 계셨습니까?
    type: neutral_question
    expect: {suspicion: 16.9, topic: alibi}
  - ask: 자는 사람 토시가 왜 불에 눌었을까요?
    type: alibi_challenge
    topic: alibi
    present: [scorched_sleeve]
    expect: {suspicion: 56.9, contradiction: true, unlocked: []}
  - ask: 거기서 뭘 봤어요?
    type: neutral_question
    expect: {suspicion: 60.8, unlocked: [fed-the-fire]}
  - suspect: jeongok
    ask: 단서가 될 만한 게 있을까요?
    type: neutral_question
    expect: {suspicion: 14.6, topic: noticed, says: [봉투]}
  - ask: 오 집사와 무슨 이야기를 했습니까?
    type: neutral_question
    present: [watchman_statement]
    expect: {suspicion: 30.2, contradiction: false, unlocked: [false-word]}
  - suspect: jaeho
    ask: 편지에 뭐라고 쓰여 있었어요?
    type: neutral_question
    present: [torn_envelope]
    expect: {suspicion: 32.4, unlocked: [kept-the-letter]}
  - suspect: manseok
    ask: 어젯밤에는 어디 계셨습니까?
    type: neutral_question
    expect: {suspicion: 11, state: COOPERATIVE, topic: alibi}
  - ask: 달항아리는 누가 만들었습니까?
    type: neutral_question
    expect: {suspicion: 14, topic: jars}
  - ask: 민 사장과 무슨 이야기를 했어요?
    type: neutral_question
    expect: {suspicion: 17, topic: visitor}
  - ask: 이 약은 무슨 약입니까?
    type: contradiction_point
    present: [medicine]
    expect: {suspicion: 58, topic: jars, contradiction: true}
  - ask: 자리를 비운 적 있습니까?
    type: alibi_challenge
    present: [yeonhui_statement]
    expect: {suspicion: 93, topic: alibi, contradiction: true}
  - ask: 쫓겨난다는 말을 들었습니까?
    type: contradiction_point
    present: [contract]
    expect: {suspicion: 100, topic: visitor, contradiction: true}
  - ask: 당신이 선생님을 죽였습니다.
    type: direct_accusation
    expect: {suspicion: 100, topic: accusation, unlocked: []}
  - ask: 선생님이 어제 쓰신 편지입니다. 읽어 보십시오.
    type: neutral_question
    present: [letter]
    expect: {suspicion: 100, unlocked: [confession], passed: true}
