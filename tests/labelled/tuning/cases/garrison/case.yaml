title: Dead Watch at Fort Carrow
language: en
summary: >
  November 1811. Major Josiah Thrale, commanding the garrison of Fort Carrow, was shot on the north rampart as the nine o'clock gun was fired.
  The gates had been shut since sunset.
victim: {name: Major Josiah Thrale, background: "A flogging officer, lately ordered to render an account of the stores."}
places:
  - {id: rampart, names: [rampart, wall]}
  - {id: stores, names: [stores, storehouse]}
  - {id: infirmary, names: [infirmary]}
  - {id: quarters, names: [quarters]}
  - {id: guardroom, names: [guardroom]}
evidence:
  - {id: pistol, name: Duelling pistol, description: "One of Lieutenant Avenel's pair, discharged, found in the ditch."}
  - {id: keg, name: Powder keg, description: "Sand beneath an inch of gunpowder."}
  - {id: note, name: Unsigned note, description: "North wall at gunfire. Come alone and you shall have the name."}
  - {id: key_book, name: Guardroom key book, description: "The storehouse key was handed in at eight and not drawn again.", available: false}
solution: {who: mudge, proof: [mudge.confession]}
