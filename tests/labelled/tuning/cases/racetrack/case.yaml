title: Dead Cert
language: en
summary: >
  Trainer Mossie Garrahy was found dead in the box of the favourite, Bishop's Folly, at Kilbrannan racecourse at six on Gold Cup morning, 1978.
  It was made to look like a kick. The doctor says he died around half four.
victim: {name: Mossie Garrahy, background: "Small-time trainer with the first great horse of his life."}
places:
  - {id: stables, names: [stables, yard, box]}
  - {id: hotel}
  - {id: sauna, names: [sauna, weighing room]}
  - {id: farm, names: [farm, Doyle's]}
evidence:
  - {id: mallet, name: Mallet with a horseshoe nailed on, description: "Pulled out of the muck heap."}
  - {id: syringe, name: Full syringe, description: "Sedative, unused, in the straw."}
  - {id: slip, name: Betting slip, description: "Two thousand pounds on Bishop's Folly to win, in Mossie's pocket."}
  - {id: ledger, name: Bookmaker's credit book, description: "The vet owes eleven thousand, marked 'clear if fav. beaten'.", available: false}
  - {id: gate_note, name: Note of a car, description: "The vet's Volvo, at the back gate at twenty past four.", available: false}
solution: {who: cathal, proof: [cathal.confession]}
