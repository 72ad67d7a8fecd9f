title: An alibi, a climbdown and the knife
notes: It expects only what the rules decide, which is the same whoever acts.
suspect: eleanor

steps:
  - ask: Where did you spend the evening?
    expect: {topic: alibi, state: COOPERATIVE}
  - ask: Explain this, please.
    present: [lodge_statement]
    expect: {topic: alibi, contradiction: true}
  - ask: Tell me about the knife.
    expect: {topic: knife}
