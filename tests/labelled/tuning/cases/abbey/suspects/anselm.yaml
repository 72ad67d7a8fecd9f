name: Brother Anselm
archetype: loyal-butler
guilty: true
bio: The sacristan, keeper of the shrine and its relic these thirty years.
testimony:
  - id: t1
    asked: [Where were you between Compline and Matins?]
    says: On my knees before the shrine, as every night in Lent. I did not leave the church. The saint is my witness, and I have no other.
    claims: [{where: church, from: "20:00", to: "23:59"}]
    lie: true
    broken_by: [wax]
    when_broken: I passed by his chamber to ask a blessing. He was not within.
  - id: t2
    asked: [What manner of man was the prior?]
    says: A new broom, and he swept hard. He was my novice once. I taught him his psalms and lived to be corrected in them.
  - id: t3
    asked: [Tell me of the relic., May I see the saint's finger?]
    says: The finger of blessed Wendreth has lain here four hundred years and cured the blind. The casket is opened on her feast day only. I would not open it for the Pope.
  - id: t4
    asked: [Who uses the red candles?]
    says: They are for the shrine and I keep them under lock. But pilgrims will pocket the ends.
  - id: t5
    asked: [Who will be abbot now?]
    says: God will choose, and Brother Gervase has been giving Him every assistance. I am too old to want it.
  - id: t6
    asked: [What happened at Matins?]
    says: He rose to read the second lesson and his tongue would not serve him. He clawed at his face and fell across the lectern. We bore him out on a hurdle.
  - id: accusation
    asked: [You poisoned him.]
    says: I, who have not so much as eaten flesh in thirty years? I shall pray that you be forgiven.
secrets:
  - id: confession
    fact: You sold the relic and poisoned Odo before he could open the casket.
    cover: The relic is safe.
    says: I sold her in the famine year, to buy bread. He would have shown them all a pig's bone. I grated the root myself.
    unlock: {broken: [t1], evidence: [bone]}
