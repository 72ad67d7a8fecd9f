title: The Last Flight of the Great Zoltan
language: en
summary: >
  Kansas, August 1934. Zoltan Berecz, star flyer of the Tull Brothers Circus, fell forty feet during last night's show when his trapeze line parted and the net gave way.
  Somebody had been at the rigging in the supper break, between five and six.
victim: {name: Zoltan Berecz, background: "The only man west of Chicago who could turn a triple, and he said so often."}
places:
  - {id: big-top, names: [big top, tent]}
  - {id: cookhouse}
  - {id: ticket-wagon, names: [ticket wagon, office]}
  - {id: menagerie}
evidence:
  - {id: rope, name: Parted fly line, description: "The fibres are brown and rotten for three inches, and smell sour."}
  - {id: telegram, name: Telegram from Ringling, description: "OFFER STANDS STOP COME ALONE STOP. Found in Zoltan's trunk."}
  - {id: greasepaint, name: Smear of white greasepaint, description: "On one of the net stakes."}
  - {id: policy, name: Insurance policy, description: "Ten thousand dollars on Zoltan's life, payable to Augustus Tull.", available: false}
  - {id: jar, name: Jar of battery acid, description: "Half empty, from under the ticket wagon.", available: false}
solution: {who: tull, proof: [tull.confession]}
