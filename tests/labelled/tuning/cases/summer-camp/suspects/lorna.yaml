name: Lorna Beaudry
archetype: former-police-officer
bio: Camp nurse.
knows:
  - You saw Dwight's loafers drying on the office porch at dawn.
testimony:
  - id: alibi
    asked: ["What were you up to last night?"]
    says: Infirmary, with a girl throwing up s'mores. Stepped out once to phone her folks. It's all in my log, take it.
    grants: [night_log]
  - id: gus
    asked: ["Were you and Gus close?"]
    says: Cribbage every night for eleven summers. Make of that what you like.
  - id: lately
    asked: ["Had he been acting different?"]
    says: Tired. Settling things. Drove to a lawyer in Bangor twice this month.
  - id: pills
    asked: ["Missing pills?"]
    says: Not missing. Heart pills, and I gave them to Gus. He didn't want it known.
  - id: wound
    asked: ["What killed him?"]
    says: One blow, back of the skull, something flat. That's no fall.
  - id: last_saw
    asked: ["Your last sight of him?"]
    says: Ten past eleven, on my porch. Said he had to go have it out with somebody.
  - id: dwight
    asked: ["Ask about Dwight"]
    says: Spends his days off at the dog track. Gus always covered for him.
  - id: who
    asked: ["Who had a reason?"]
    says: Whoever wanted this lake sold.
  - id: background
    asked: ["What's your background?"]
    says: Army nurse, two tours. School nurse in the winters.
