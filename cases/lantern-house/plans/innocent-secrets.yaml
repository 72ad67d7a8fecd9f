title: Everybody was robbing her

notes: >
  The four secrets that have nothing to do with the murder. Juno is shown the paint box before
  she has given her alibi, so she never tries the lie.
suspect: eleanor

steps:
  - ask: Have you found anything?
    type: neutral_question
    expect: {suspicion: 3, topic: noticed}
  - ask: What wine did you serve?
    type: neutral_question
    expect: {suspicion: 16, state: NERVOUS, topic: cellar, memories: [cellar-book]}
  - ask: Why the grocer's bill?
    type: contradiction_point
    present: [grocers_bill]
    expect: {suspicion: 39, contradiction: true, unlocked: []}
  - ask: I am sure you had a good reason. Take your time.
    type: sympathetic
    expect: {suspicion: 34, unlocked: [claret]}
  - suspect: marcus
    ask: What were you doing in the wardrobe?
    type: neutral_question
    present: [cigarette_case]
    expect: {suspicion: 20.5, unlocked: [pearls]}
  - suspect: richard
    ask: Where were you last night?
    type: neutral_question
    expect: {suspicion: 18, topic: alibi}
  - ask: The exchange says otherwise.
    type: alibi_challenge
    present: [telephone_slip]
    expect: {suspicion: 58, state: AGGRESSIVE, contradiction: true, unlocked: []}
  - ask: What was the call about?
    type: neutral_question
    expect: {suspicion: 61, unlocked: [sale]}
  - suspect: walter
    ask: Who do you suspect?
    type: neutral_question
    expect: {suspicion: 12.3, topic: others}
  - suspect: juno
    ask: Why were you in the boathouse?
    type: neutral_question
    present: [paint_box]
    expect: {suspicion: 16.9, contradiction: false, unlocked: [forgery]}
