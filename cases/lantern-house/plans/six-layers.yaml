title: Six layers at once

notes: >
  Richard is made guilty. The second question adds 10 × 1.5, the knife 20 and the broken alibi
  25, and suspicion stops at 100. The slip could fire crossed-line too, but the knife has the
  higher priority.
suspect: richard
start: {guilty: true, suspicion: 76}

steps:
  - ask: Where were you last night?
    type: neutral_question
    expect: {suspicion: 80.5, state: AGGRESSIVE, topic: alibi, memories: [victim-was-sibling]}
  - ask: You left the library, and you had every chance to take the knife.
    type: alibi_challenge
    present: [telephone_slip]
    expect:
      suspicion: 100
      state: AGGRESSIVE
      contradiction: true
      memories: [contradiction-2, bloody-knife-trauma, victim-was-sibling]
      layers: [contradiction-2, bloody-knife-trauma, victim-was-sibling, guilty-evasion, AGGRESSIVE, business-partner]
