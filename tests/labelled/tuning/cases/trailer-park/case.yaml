title: Lot Rent
language: en
summary: >
  Vernon Stroud, owner of Shady Palms Mobile Estates outside Ocala, was found dead in his double-wide Sunday morning.
  Somebody ran a hose from a generator into his bedroom vent around 2 a.m., during the storm blackout.
victim: {name: Vernon Stroud, background: "Raised the rent three times this year and patrolled in a golf cart."}
places:
  - {id: doublewide, names: [double-wide, office]}
  - {id: laundromat, names: [laundry shed]}
  - {id: truck-stop, names: [truck stop, Waffle House]}
  - {id: sisters, names: [sister's, Gainesville]}
evidence:
  - {id: hose, name: Green garden hose, description: "Duct-taped to the exhaust. Cut from a longer one."}
  - {id: notices, name: Stack of eviction notices, description: "One for all forty lots, dated Monday."}
  - {id: generator, name: Honda generator, description: "Has RICKY written on it in marker."}
  - {id: clip, name: Bird feeder camera clip, description: "Crystal's pink Jeep rolling in with its lights off at 1:44 a.m.", available: false}
solution: {who: crystal, proof: [crystal.confession]}
