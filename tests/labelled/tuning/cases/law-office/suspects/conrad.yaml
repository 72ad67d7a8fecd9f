name: Conrad Achterberg
archetype: business-partner
guilty: true
bio: The other name partner. Manages the trust accounts.
testimony:
  - id: t1
    asked: ["Monday, eight to nine. Where?"]
    says: My squash club. I left here at seven and practised alone.
    claims: [{where: club, from: "19:15", to: "21:30"}]
    lie: true
    broken_by: [parking]
    when_broken: I may have sat in the garage for a while. Thinking.
  - {id: t2, asked: ["Describe your partnership."], says: "Twenty-one years. She had the brains and I had the lunches. We never quarrelled."}
  - {id: t3, asked: ["Your final conversation with her?"], says: "Six o'clock, by the elevators. About the photocopier lease."}
  - {id: t4, asked: ["Pruitt?"], says: "A widow's estate, quite routine. The rest is privileged."}
  - {id: t5, asked: ["What happens to her share of the firm?"], says: "I buy it at book value. It's no windfall."}
  - {id: t6, asked: ["Who had a motive?"], says: "Disinherited relatives. She made dozens a year."}
  - {id: t7, asked: ["Ask about Devika"], says: "Able, ambitious, and just refused a partnership. Draw your own conclusions."}
  - {id: t8, asked: ["The shredding?"], says: "Old ledgers are destroyed all the time. I couldn't work the machine."}
secrets:
  - id: confession
    fact: You looted the Pruitt trust and killed Miriam before she could report it.
    says: I asked her for one month. She kept on reading.
    unlock: {broken: [t1], evidence: [diary]}
