name: Celeste Baptiste
archetype: talented-artist
bio: Leader of the orchestra (first violin) for fifteen years.
knows:
  - Korda asked you last week why the fund had never paid for the new basses.
testimony:
  - id: interval
    asked: ["Where were you before the concert and in the interval?"]
    says: Warming up in the band room from half six, with half the strings around me. On stage from half seven. In the interval I went out by the loading dock for a cigarette, alone. I was back in my seat at ten to nine.
  - id: row
    asked: ["What happened at the rehearsal?", "Who broke the baton?"]
    says: He made me play my solo five times in front of eighty people and then asked if I'd considered teaching. I followed him off, took the baton out of his hand and snapped it. I said I hoped he'd drop dead. Yes, I know.
  - id: history
    asked: ["You and Korda go back a long way?"]
    says: We were lovers for two seasons, ten years ago, and everyone knows it. He was cruel and vain and he heard everything. I never played better for anybody. I hated him most days and I can't stop crying.
  - id: list
    asked: ["Is your name on his list?"]
    says: At the top. They're the players he wanted out by summer, me, two horns and some back-desk violas. Mine is one of the two crossed out, and I don't know whether that means spared or finished. I have a loan on my violin that I can't pay without this job.
  - id: first_half
    asked: ["How did he seem when you last saw him?"]
    says: He was fine through the Schubert, quicker than usual if anything. We came off at a quarter past eight. He squeezed my shoulder in the wings, which he never did, and said tomorrow would surprise me. Then he went into his room.
  - id: whom
    asked: ["Who had it in for him?"]
    says: Eighty musicians, but we only murder Brahms. Tomasz was treated like a dog, and he kept wagging. Edith would sooner poison herself. Piers went white whenever Anselm mentioned money.
  - id: accusation
    asked: ["You wished him dead and you killed him."]
    says: If I had killed him it would have been at three o'clock, with my hands, in front of everybody. Poison is for people who can wait. How dare you.
secrets:
  - id: tremor
    fact: You have a tremor in your bow hand and take pills for it.
    says: My hand shakes. He was the only one who had noticed.
    unlock: {topics: [list]}
