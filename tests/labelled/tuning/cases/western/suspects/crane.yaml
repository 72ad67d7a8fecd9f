name: Horace Crane
archetype: business-partner
guilty: true
bio: President of the town bank and chief promoter of the Lady Luck mine.
testimony:
  - id: t1
    asked: [Where were you during the fireworks?]
    says: On the bandstand, sir, where I gave the oration at ten and remained until the last rocket. Half the town saw me.
    lie: true
    broken_by: [cigar]
    when_broken: I may have stepped down for a smoke and strolled his way.
  - id: t2
    asked: [What was your business with Teague?]
    says: He assayed and I lent upon his figures. Six years without a cross word. We dined together Thursday, and that was the last I saw of him.
  - id: t3
    asked: ["Tell me about the Lady Luck.", "Is the mine worth anything?"]
    says: The richest strike since Tombstone! Forty thousand dollars subscribed, and the Chicago investors arrive on Tuesday's stage.
  - id: t4
    asked: [What was in the safe?]
    says: Dust left by the miners, some three hundred dollars' worth, and his report book. Only he had the combination. Plain robbery, I call it.
  - id: t5
    asked: [Who'd want him dead?]
    says: Look to old Pike. He swore before a full saloon that he would see Teague buried. Failing him, some drifter.
  - id: t6
    asked: [Cigars?]
    says: I have Havanas sent from San Francisco. I hand them to every depositor of consequence, so half the county might have one.
  - id: t7
    asked: [Is the bank in trouble?]
    says: Sound as Gibraltar. We closed early on Friday to oil the vault door, and for no other reason.
secrets:
  - id: confession
    fact: You shot Teague and burned his report.
    says: I offered him five thousand and he went on writing. I waited for a rocket and fired.
    unlock: {broken: [t1], evidence: [telegram]}
