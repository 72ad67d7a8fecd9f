name: Timothy Oake
archetype: business-partner
bio: The vicar, and Marjorie's fellow judge.
testimony:
  - id: lunch
    asked: [How did you spend the lunch break?]
    says: In the vestry, alone I'm afraid, wrestling with some arithmetic. I came back as the clock struck two.
  - id: judging
    asked: [Take me through the judging.]
    says: We began the sponges at ten to three. At number seven she frowned, took a second bite, and clutched her throat. I had some too and thought it rather nice.
  - id: roof
    asked: [Roof fund]
    says: It stands at eleven thousand pounds. Or it ought to. Marjorie had kindly offered to go through the figures on Monday.
  - id: marjorie
    asked: [What did you think of her?]
    says: A tower of strength. One did sometimes feel one was standing underneath it. She marked my sermons out of ten.
  - id: green_ink
    asked: [Do you know who writes in green ink?]
    says: Ah. The car park rota is in green, and the Major does the rota. I'm sure it's a coincidence.
  - id: overheard
    asked: [Did you overhear a quarrel?]
    says: On Wednesday, through her kitchen window. A woman saying "only my name, on one page", and Marjorie laughing. I crept away.
secrets:
  - id: fund
    fact: You lost the roof money to a bogus builder.
    says: I paid it all to a man with a van. He seemed so sincere.
    unlock: {topics: [roof], min_suspicion: 30}
