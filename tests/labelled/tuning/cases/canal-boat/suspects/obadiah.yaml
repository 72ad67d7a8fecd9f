name: Obadiah Crake
archetype: former-police-officer
guilty: true
bio: Lock-keeper, once a constable. Found the body.
knows:
  - No boat passed the lock after eight.
testimony:
  - id: that_night
    asked: ["State your whereabouts last night."]
    says: Abed in my cottage by nine. I live alone.
    claims: [{where: cottage, from: "21:00", to: "23:59"}]
    lie: true
    broken_by: [tally]
    when_broken: I stepped out to look at the gates. We may have had a word.
  - id: finding
    asked: ["How came you to find the body?"]
    says: The bottom gate would not close at five. I put the long shaft down and up he came.
  - id: spragg
    asked: ["Were you acquainted with Spragg?"]
    says: He came through twice a month. A drunkard and a brawler. We did not converse.
  - id: windlass
    asked: ["Is this your windlass?"]
    says: The company has hundreds. Mine went missing last week. Boat people steal.
  - id: tolls
    asked: ["Why always twenty tons?"]
    says: I gauge every boat and write what I find. Coal is coal.
  - id: opinion
    asked: ["Whom do you suspect?"]
    says: The wife. He beat her, and she was abroad in the night. Failing her, the boy.
  - id: police
    asked: ["Why did you leave the police?"]
    says: My chest. Fourteen years in the county force and six here, whatever else you were told.
  - id: sounds
    asked: ["You heard nothing?"]
    says: The weir runs under my window. I should not hear a brass band.
secrets:
  - id: confession
    fact: You struck Spragg when he stopped your bribes and threatened to tell the company.
    cover: You had no dealings with him.
    says: He would have had me out of my cottage. I had the windlass in my hand.
    unlock: {broken: [that_night], evidence: [tally]}
