name: Dwight Pelkey
archetype: business-partner
guilty: true
bio: Gus's younger brother; does the camp's books.
knows:
  - Gus checked the boats every night at 11:30.
testimony:
  - id: alibi
    asked: ["Where were you at 11:30?"]
    says: In the office till midnight, doing the canteen refunds. Just me and the adding machine.
    claims: [{where: office, from: "22:30", to: "23:59"}]
    lie: true
    broken_by: [night_log]
    when_broken: I went for a smoke. Down by the water, so what.
  - id: brother
    asked: ["How were things between you and your brother?"]
    says: He got the whistle, I got the bills. We squabbled. Brothers do.
  - id: last_saw
    asked: ["When'd you see him last?"]
    says: Ten thirty, dousing the bonfire. I said night, he said night.
  - id: land
    asked: ["Who gets the camp?"]
    says: Me, I guess. Ninety acres and a leaky dining hall.
  - id: condos
    asked: ["Survey stakes? Condos?"]
    says: Some Boston outfit offered two million. I let them measure. Gus pulled up the stakes and that was that.
  - id: fund
    asked: ["The scholarship fund is short."]
    says: Twelve thousand, and it's a bookkeeping thing. It'll square up in the fall.
  - id: who
    asked: ["Got a theory?"]
    says: The Vandermolen kid. Gus canned him yesterday, and whose flashlight is that?
  - id: lorna
    asked: ["Ask about the nurse"]
    says: Lorna's been sweet on Gus for years. Never cared for me.
secrets:
  - id: confession
    fact: You hit Gus when he said he was deeding the land to a trust and reporting your theft.
    cover: You had accepted that there would be no sale.
    says: He was giving it away. My half too. I just grabbed the oar.
    unlock: {broken: [alibi], evidence: [night_log]}
