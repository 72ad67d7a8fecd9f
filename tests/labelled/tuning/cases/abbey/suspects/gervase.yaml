name: Brother Gervase
archetype: business-partner
bio: Cellarer, master of the abbey's stores and rents. The prior's rival for the abbacy.
knows:
  - You saw a small light cross the cloister from the church after Compline.
testimony:
  - id: t1
    asked: [Where did you spend that night?]
    says: In the undercroft, telling over herring barrels with two lay brothers until the Matins bell. Ask Wat and Hob. They complained throughout.
  - id: t2
    asked: ["The wine?", Who prepared his drink?]
    says: Gascon, from the common cask, and I drank of it myself. The kitchen warms it with ginger and the novice carries it up. It stands on his window ledge to cool, where any hand could reach it.
  - id: t3
    asked: [Did you want to be abbot?]
    says: I did and do. He had fourteen voices in chapter and I eleven. I meant to win two more with dinners, not hemlock.
  - id: t4
    asked: [Why did you and the prior fall out?]
    says: He would have had us on beans and water the year round, and he called me Judas with the purse before the whole chapter. I threw an inkhorn. I did penance for it.
  - id: t5
    asked: [Is the abbey in debt?]
    says: Two hundred marks to the Lombards. We would have starved in the famine had the sacristan not found forty pounds in some old offering chest.
  - id: t6
    asked: [Who altered the charter?]
    says: Old parchment is often mended. Saltby mill has ground our corn for sixty years, whatever her ladyship says.
  - id: t7
    asked: [What of the other brethren?]
    says: Anselm is half in heaven already. Luke would sooner physic a beggar than a bishop. The boy Piers weeps a good deal.
  - id: t8
    asked: [How fares the abbot?]
    says: He has been dying since Michaelmas and knows no one. We have not told him.
  - id: accusation
    asked: [You killed him to get the abbacy.]
    says: And be the first man suspected? Call me glutton if you will, but not fool.
secrets:
  - id: forgery
    fact: You had the Saltby charter altered.
    cover: The charter is honest.
    says: I had it scraped. Without the mill we are beggars.
    unlock: {topics: [t6], evidence: [charter]}
