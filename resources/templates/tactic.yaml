name: new-tactic
type: tactic
guidelines: Describe how a suspect with this tactic handles questions.
tendencies: []
