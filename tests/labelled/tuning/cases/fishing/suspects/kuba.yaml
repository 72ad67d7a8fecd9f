name: Kuba Wrona
archetype: talented-artist
bio: Deckhand on the Provider, from Gdynia. Two years on the island.
knows:
  - The skipper had been coughing blood.
testimony:
  - id: alibi
    asked: ["Where were you at ten to eleven?"]
    says: I put extra ropes on the boat at nine, then I am in my room at the inn. I try to call my daughter but there is no signal.
  - id: wages
    asked: ["Did he owe you wages?"]
    says: Three months, yes. But on Sunday he pays everything, cash, and five hundred more. I did not steal this money.
  - id: skipper
    asked: ["What was he like to work for?"]
    says: He shouts, but he never sends you where he doesn't go himself. I respect him.
  - id: saw
    asked: ["Did you notice anybody about?"]
    says: From my window, maybe eleven, a man at the tap by the ice house, washing something long. Yellow jacket with shiny stripes. Face I don't see.
  - id: accusation
    asked: ["It was you."]
    says: Of course, the foreigner. With him dead I have no boat and no job. Think a little.
