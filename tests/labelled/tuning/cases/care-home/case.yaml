title: Lights Out at Larchfield
language: en
summary: >
  Resident Edna Garbutt, 88, was found dead in Room 12 at Larchfield House on Sunday morning. She'd been given insulin around ten the night before.
  She wasn't diabetic.
victim: {name: Edna Garbutt, background: "Retired bank cashier, sharp as a tack, wrote everything down."}
places:
  - {id: room12, names: [room 12]}
  - {id: lounge, names: [lounge]}
  - {id: office, names: [office]}
  - {id: home, names: [my house]}
evidence:
  - {id: pen, name: Insulin pen, description: "Empty, in the garden bin. Prescribed to Stanley Okell."}
  - {id: notebook, name: Edna's notebook, description: "Columns of figures, with residents' initials."}
  - {id: cocoa, name: Mug of cocoa, description: "Half drunk, with a sleeping tablet in it."}
  - {id: fob_log, name: Door fob printout, description: "The manager's fob opened the back door at 9.48pm.", available: false}
solution: {who: lorraine, proof: [lorraine.confession]}
