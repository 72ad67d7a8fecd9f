name: Belle Fontaine
archetype: talented-artist
bio: Owns the Blue Mule saloon. Said to have been sweet on Teague.
knows:
  - You saw a lamp burning in the assay office at half past ten.
  - Crane has been drinking on credit since June.
testimony:
  - id: t1
    asked: [Where were you Saturday night?]
    says: Behind my own bar, sugar, from sundown to two. Biggest night of the year. Ask the piano player.
  - id: t2
    asked: [Were you and Teague lovers?]
    says: He asked me to marry him in April and I said ask again at Christmas. I was going to say yes.
  - id: t3
    asked: [Is this your derringer?]
    says: It's mine. I kept it in my office drawer, and it went missing after Wednesday's poker game.
  - id: t4
    asked: [Who played in the poker game?]
    says: Crane, the deputy, Doc Amory and a drummer selling corsets. They use my back office. The deputy lost eighty dollars he hasn't got.
  - id: t5
    asked: [When did you see him last?]
    says: He came by at eight for his supper and left it on the plate. Said he had some writing to finish and a man coming to call.
  - id: t6
    asked: [Was he scared of something?]
    says: All week he sat facing the door. He asked how I'd like Oregon. Told me to sell my mine shares and not say why.
  - id: t7
    asked: [Ask about Pike]
    says: Eli's all thunder and no rain. He's threatened to kill me twice, and he brings me wildflowers after.
  - id: t8
    asked: [Ask about Crane]
    says: Big hat, soft hands. He's sweated through two collars a day since he heard those Chicago men were coming.
  - id: t9
    asked: [Ask about the telegraph girl]
    says: Nettie knows everybody's business and it's eating her alive. Be gentle and she'll spill.
