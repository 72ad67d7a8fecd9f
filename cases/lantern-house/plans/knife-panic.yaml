title: If Marcus had done it

notes: >
  Marcus is made guilty and nervous. The question adds 3 × 1.5 and the memory 20. The memory
  forces AGGRESSIVE while his mood stays where it was.
suspect: marcus
start: {guilty: true, suspicion: 45}

steps:
  - ask: We found a bloody knife in your study.
    type: neutral_question
    expect:
      suspicion: 69.5
      state: AGGRESSIVE
      mood: NERVOUS
      topic: knife
      memories: [bloody-knife-trauma]
      layers: [bloody-knife-trauma, guilty-evasion, AGGRESSIVE, wealthy-heir]
      says: [lawyer]
      passed: true
