title: House Edge
language: en
summary: >
  Vic Dragomir, owner of the Silver Sturgeon casino in Reno, was found shot in the count room at 4 a.m. on Sunday.
  The cameras on that corridor were off from 3:05 to 3:30, and $180,000 is missing from the night's drop.
victim: {name: Vic Dragomir, background: "Sixty-six, a former dealer who built the place and was about to sell it."}
places:
  - {id: count-room, names: [count room]}
  - {id: floor, names: [floor, pit, tables]}
  - {id: surveillance, names: [surveillance room]}
  - {id: lounge, names: [lounge, bar]}
  - {id: garage, names: [garage, parking]}
evidence:
  - {id: revolver, name: Pearl-handled revolver, description: "Vic's own .38, one round fired, left in a drop box."}
  - {id: marker, name: Torn marker, description: "A $240,000 IOU signed by Desmond Achebe, torn in half, in Vic's pocket."}
  - {id: contract, name: Sale contract, description: "Sells the casino to Corvid Gaming on Monday. Unsigned."}
  - {id: valet_ticket, name: Valet ticket, description: "Lorna's car went out at 3:41, not at two.", available: false}
solution: {who: lorna, proof: [lorna.confession]}
