title: The butler and the knife

notes: >
  One question adds 3, and the memory that it fires adds 20 and forces DEFENSIVE for two
  replies. On the third turn the knife comes up again, but the memory has ended and is cooling
  down, so Eleanor's own mood shows. Forty quiet seconds have taken off 2 by then.
suspect: eleanor

steps:
  - ask: Tell me about the knife.
    type: neutral_question
    expect:
      suspicion: 23
      state: DEFENSIVE
      mood: COOPERATIVE
      topic: knife
      memories: [missing-carver]
  - ask: This must be a dreadful day for you.
    type: sympathetic
    expect: {suspicion: 18, state: DEFENSIVE, memories: [missing-carver]}
  - ask: Whose knife is it?
    type: neutral_question
    expect: {suspicion: 19, state: COOPERATIVE, topic: knife, memories: []}
