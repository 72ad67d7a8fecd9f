name: Iris Kemp
archetype: business-partner
bio: The quarry's clerk.
testimony:
  - id: alibi
    asked: [Where were you last night?]
    says: I was in the office from eight until ten, doing the wages.
    claims: [{where: office, from: 20:00, to: 22:00}]
  - id: paths
    asked: [How does one reach the top?]
    says: There are three paths. Take this map.
    grants: [map]
