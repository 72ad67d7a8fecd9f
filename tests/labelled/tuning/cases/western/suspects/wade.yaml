name: Wade Hollis
archetype: former-police-officer
bio: Deputy sheriff, in charge while the sheriff is away.
knows:
  - The sheriff is in Prescott until the end of the month.
testimony:
  - id: t1
    asked: [Where were you?]
    says: Making my rounds. Down by the depot, in the main. Didn't see a thing.
  - id: t2
    asked: [How was he killed?]
    says: One ball behind the ear, small bore, close enough to scorch. He was sitting down and his own Colt was still on the peg.
  - id: t3
    asked: [Was the office broken into?]
    says: No sir. Door wasn't forced, nor the safe. The gold dust was all still there. Only thing gone is his report book.
  - id: t4
    asked: [You owe money?]
    says: Eighty dollars to Mr Crane, from cards. Funny thing, Sunday he tore up my note and said he hoped I'd make a quick arrest.
  - id: t5
    asked: [Any strangers in town?]
    says: A corset drummer who left Thursday, and a fellow on a grey horse. I had that one locked up for drunk from nine o'clock on.
  - id: t6
    asked: ["You and Nettie?", "Teague didn't like you, did he?"]
    says: I aim to marry her. He ran me off his porch with a broom, and I can't say he was wrong about me.
