name: Erlend Isbister
archetype: wealthy-heir
bio: The dead man's younger brother. Fishes lobster from a small boat, and drinks.
testimony:
  - id: alibi
    asked: ["Where did you go after the pub?"]
    says: Home to my bed by the top road. Never went near the pier.
  - id: fight
    asked: ["You had a fight with him at the inn."]
    says: Aye, I swung at him. He stood up and told the whole bar he was selling our father's boat to Dutchmen. I said I'd see him drowned first, and I wish to God I hadn't.
  - id: hand
    asked: ["What happened to your hand?"]
    says: I missed him and hit the dartboard.
  - id: creels
    asked: ["Who cut your creels?"]
    says: Thirty of them, in August. I blamed Magnus. Might have been a trawler, right enough.
  - id: debts
    asked: ["Do you owe money?"]
    says: The bank, the fuel man and Morag. Magnus got the boat and I got a shed, and I'll get nothing now either.
  - id: accusation
    asked: ["You murdered your brother"]
    says: He taught me to row! I'd black his eye any day of the week but I'd never leave him in the water.
secrets:
  - {id: poaching, fact: "You were robbing the salmon farm that night.", cover: "You went home.", says: "I was at the salmon cages with a sack.", unlock: {topics: [debts]}}
