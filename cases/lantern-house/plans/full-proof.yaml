title: The whole solution

notes: >
  Gives the ending away. It gathers a witness, a motive, an opportunity and the true time of
  death, lets Haddow tell his three lies, and breaks them one by one.
suspect: eleanor

steps:
  - ask: Did you notice anything unusual?
    type: neutral_question
    expect: {suspicion: 3, topic: noticed, says: [cigarette case]}
  - suspect: marcus
    ask: Where were you last night?
    type: neutral_question
    expect: {suspicion: 20.5, topic: alibi}
  - ask: Then how did this get upstairs?
    type: alibi_challenge
    present: [cigarette_case]
    expect: {suspicion: 50.5, state: NERVOUS, contradiction: true, unlocked: []}
  - ask: What did you hear?
    type: neutral_question
    expect: {suspicion: 55, unlocked: [overheard]}
  - suspect: eleanor
    ask: Why "all nine of you"?
    type: neutral_question
    present: [marcus_statement]
    expect: {suspicion: 6, unlocked: [hams]}
  - suspect: walter
    ask: Where were you last night?
    type: neutral_question
    expect: {suspicion: 12.3, state: COOPERATIVE, topic: alibi}
  - ask: When did she die?
    type: neutral_question
    expect: {suspicion: 15.6, topic: lantern}
  - ask: Tell me about the Widows' Fund.
    type: neutral_question
    expect: {suspicion: 18.9, topic: fund}
  - ask: Have you found anything?
    type: neutral_question
    expect: {suspicion: 22.2, state: COOPERATIVE, topic: noticed, says: [paint box]}
  - suspect: juno
    ask: Where were you last night?
    type: neutral_question
    expect: {suspicion: 16.9, topic: alibi}
  - ask: Your paints seem to have gone out without you.
    type: alibi_challenge
    present: [paint_box]
    expect: {suspicion: 44.9, state: NERVOUS, contradiction: true, unlocked: []}
  - ask: What did you see?
    type: neutral_question
    expect: {suspicion: 48.8, unlocked: [white-light]}
  - suspect: richard
    ask: How does the lamp work?
    type: neutral_question
    present: [sketches]
    expect: {suspicion: 18, unlocked: [time-switch]}
  - suspect: walter
    ask: Were you really on the terrace?
    type: alibi_challenge
    present: [sketches]
    expect: {suspicion: 58.2, state: DEFENSIVE, topic: alibi, contradiction: true}
  - ask: Did you know about the timer, or time switch?
    type: contradiction_point
    present: [fitters_docket]
    expect: {suspicion: 92, topic: lantern, contradiction: true}
  - ask: Who are the widows?
    type: contradiction_point
    present: [returned_hams]
    expect: {suspicion: 100, topic: fund, contradiction: true}
  - ask: What were her last words?
    type: neutral_question
    present: [marcus_statement]
    expect: {suspicion: 100, topic: nine, unlocked: []}
  - ask: You killed her, Superintendent.
    type: direct_accusation
    expect: {suspicion: 100, unlocked: [confession], passed: true}
