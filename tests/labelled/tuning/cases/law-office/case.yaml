title: Billable Hours
language: en
summary: >
  Toronto, 1988. Senior partner Miriam Szabo was found in the file vault of Szabo Achterberg on Tuesday morning, struck with a notary's seal.
  She died on Monday between eight and nine in the evening.
victim:
  name: Miriam Szabo
  background: Estates lawyer, sixty-four, founder of the firm.
places:
  - {id: vault, names: [vault, file room]}
  - {id: library, names: [library]}
  - {id: club, names: [club, squash club]}
  - {id: home, names: [home, apartment]}
  - {id: corridor, names: [corridor, hallway]}
evidence:
  - {id: seal, name: Notary seal, description: "Cast iron, normally on the secretary's desk."}
  - {id: diary, name: Desk diary, description: "Tuesday, 10am: 'Law Society re Pruitt'."}
  - {id: shreds, name: Bag of shredded paper, description: "Green ledger sheets, shredded after hours."}
  - {id: parking, name: Parking stub, description: "Achterberg's car left the building at 9:05pm.", available: false}
solution: {who: conrad, proof: [conrad.confession]}
