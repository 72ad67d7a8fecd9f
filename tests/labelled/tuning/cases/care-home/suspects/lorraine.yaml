name: Lorraine Tibbs
archetype: business-partner
guilty: true
bio: Manager of Larchfield House.
testimony:
  - id: saturday
    asked: ["where were you saturday night"]
    says: At home with Strictly and a jacket potato. I left here at six and didn't come back till they rang me.
    claims: [{where: home, from: "18:30", to: "23:59"}]
    lie: true
    broken_by: [fob_log]
    when_broken: I popped back for my reading glasses. Two minutes.
  - id: edna
    asked: ["what sort of resident was Edna"]
    says: A real character, bless her. She did like a complaint form. Getting a bit muddled, sadly.
  - id: accounts
    asked: ["the figures in the notebook", "is residents' money going missing"]
    says: Those will be her Countdown sums. Residents' personal allowances are kept in my safe and every penny is accounted for.
  - id: meds
    asked: ["who has access to the drugs"]
    says: The medicines fridge is locked. One key stays with the night carer and the spare is in my office.
  - id: last_saw
    asked: ["when did you see her last"]
    says: Teatime Saturday. She said she'd be wanting a word on Monday.
  - id: blame
    asked: ["who do you think gave it to her"]
    says: I don't like to point fingers, but Blessing was on her fourth night running. Tired people make mistakes.
  - id: inspection
    asked: ["the inspection"]
    says: They're due Tuesday. Purely routine. We were rated Good last time.
  - id: role
    asked: ["how long have you run the place"]
    says: Nine years. I started in the laundry. These residents are my family.
  - id: accusation
    asked: ["you killed her"]
    says: I have an NVQ Level 5 in care. I'll be ringing head office about you.
secrets:
  - id: confession
    fact: You injected Edna because she had worked out your thefts.
    cover: The accounts are in order.
    says: She had it to the penny. She was going to hand it to the inspector.
    unlock: {broken: [saturday]}
