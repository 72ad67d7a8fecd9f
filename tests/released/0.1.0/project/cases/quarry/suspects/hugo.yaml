name: Hugo Vane
archetype: wealthy-heir
guilty: true
bio: The owner's son.
notes: Make him colder.
memories: [edge-dread]
testimony:
  - id: alibi
    asked: [Where were you last night?]
    says: I was at the inn from eight until ten.
    claims: [{where: inn, from: 20:00, to: 22:00}]
    lie: true
    broken_by: [boots]
    when_broken: Very well, I walked up to the quarry for the view.
secrets:
  - id: push
    fact: You pushed Abel over the edge.
    cover: You hardly knew him.
    says: He turned his back on me, and I pushed him.
    confession: true
    unlock: {broken: [alibi], evidence: [map]}
