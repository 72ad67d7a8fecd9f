name: Major Bunty Harcourt
archetype: former-police-officer
bio: Retired army officer, chief steward of the show, and Marjorie's next-door neighbour. He keeps bees.
knows:
  - You saw Fenella at the bran tub at about two, which struck you as childish.
testimony:
  - id: post
    asked: [Were you guarding the marquee the whole time?]
    says: On the front flap, thirteen hundred to fourteen hundred. Nobody passed. May have rested my eyes in the deckchair.
  - id: back_way
    asked: [Is there another way into the tent?]
    says: Rear flap, behind the jams. Laced, not locked. Only the committee and the judges' party know of it.
  - id: hedge
    asked: [What was your dispute with Marjorie about?]
    says: Woman reported my bees to the council and had six feet off my hedge while I was at my sister's. Three years of solicitors.
  - id: note
    asked: [Did you write this note?]
    says: Never seen it. Lots of chaps use green ink. Perfectly sound sentiment, mind you.
  - id: bran_tub
    asked: [Who found the EpiPen?]
    says: The Perkins child, at four, for twenty pence. Thought it was a prize. Confiscated it.
  - id: the_rest
    asked: ["What's your view of the other suspects?"]
    says: Padre's wet. Nephew's a bounder. Mrs Higgins is a damn fine woman. Keep forgetting the secretary exists.
secrets:
  - id: notes
    fact: You wrote the green notes.
    says: All right, mine. Psychological warfare. Never meant her to actually eat anything.
    unlock: {evidence: [note], min_suspicion: 40}
