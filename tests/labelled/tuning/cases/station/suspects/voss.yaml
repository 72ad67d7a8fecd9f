name: Marta Voss
archetype: wealthy-heir
bio: Auditor for Helix Minerals, the company that funds the station.
testimony:
  - id: t1
    asked: ["Whereabouts at the time of death?"]
    says: In my cabin, such as it is, with earplugs in. I slept through the alarm.
  - id: t2
    asked: ["Why are you here?", "Is Helix going to shut the station down?"]
    says: I'm here to decide whether this place is worth four billion a year. My provisional view is that it isn't. The board votes in June.
  - id: t3
    asked: ["You quarrelled with the commander at dinner."]
    says: I asked for the raw tank readings and she refused until she had spoken to one of her officers. I called her obstructive. She called me a vulture, and that's the last I saw of her.
  - id: t4
    asked: ["Did your audit turn up any false figures?"]
    says: The oxygen reserve has been exactly 90.0 days for seven months. Real numbers wobble. The first officer signs that page.
  - id: t5
    asked: ["Who benefits from her death?"]
    says: Not Helix. A death in service costs us twelve million, payable to her daughter. Mr Castell gets a command, I suppose.
secrets:
  - id: leak
    fact: You have been selling survey data to a rival firm from the comms room at night.
    says: I was in the comms room, sending survey data to Orrery Mining. It's theft, not murder.
    unlock: {topics: [t1, t2], min_suspicion: 50}
