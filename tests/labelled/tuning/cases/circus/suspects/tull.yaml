name: Augustus Tull
archetype: business-partner
guilty: true
bio: Owner and ringmaster. The surviving Tull brother.
knows:
  - The show has not made its costs since Wichita.
testimony:
  - id: t1
    asked: ["Where were you during the supper break?"]
    says: In the ticket wagon, friend, five until six, counting the matinee take with the shutter down.
    claims: [{where: ticket-wagon, from: "17:00", to: "18:00"}]
    lie: true
    broken_by: [jar]
    when_broken: I may have strolled through the top. A man inspects his property.
  - {id: t2, asked: ["What kind of man was Zoltan?"], says: "A comet! Vain as a peacock and twice as loud, but I loved him like a son. I found him in a Budapest beer garden."}
  - {id: t3, asked: ["When did you last speak with him?"], says: "At the back door, a minute before his entrance. I said good house tonight. He asked for his wages."}
  - {id: t4, asked: ["Is the circus in money trouble?"], says: "A passing tightness. Six weeks' pay is deferred and a bank in Topeka holds a note on the elephant."}
  - {id: t5, asked: ["Did you know he was leaving for Ringling?"], says: "Stuff! He waved that wire around to get a raise. He was under contract to me through 1936."}
  - {id: t6, asked: ["Who do you figure did it?"], says: "Towners, likely. We had a brawl with some farm boys on Tuesday. Failing that, look to the clown."}
  - {id: t7, asked: ["The wife?"], says: "Ilona is a trouper. What she put up with in that wagon, the whole lot could hear."}
  - {id: t8, asked: ["What happened to your brother?"], says: "Cornelius perished in the winter quarters fire of '29. The underwriters were very decent."}
  - {id: t9, asked: ["What did you see when he fell?"], says: "I was facing the seats, making the announcement. I heard the crowd, and I signalled the band to play a march."}
secrets:
  - {id: confession, fact: "You put acid on the line and loosened the net for the insurance.", cover: "His death ruins you.", says: "He was leaving either way. This way ninety people eat through the winter.", unlock: {broken: [t1], evidence: [policy]}}
