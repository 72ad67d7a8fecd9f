title: Eleanor forgets the post

notes: >
  The challenge adds 10, and being caught out adds 15 for an innocent. She is flustered, not
  hostile.
suspect: eleanor
start: {suspicion: 20, guilty: false}

steps:
  - ask: Where were you between eight and ten?
    type: neutral_question
    expect: {suspicion: 23, state: COOPERATIVE, topic: alibi, contradiction: false}
  - ask: The lodge keeper saw you leave the house at nine.
    type: alibi_challenge
    present: [lodge_statement]
    expect:
      suspicion: 48
      state: NERVOUS
      topic: alibi
      contradiction: true
      memories: [contradiction-2]
      says: [letter]
