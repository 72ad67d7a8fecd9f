title: The Curator in the Sarcophagus
language: en
summary: >
  London, November 1896. Sir Erasmus Quill, Keeper of Antiquities at the Harbinger Museum, was discovered this morning shut inside a granite sarcophagus in the Egyptian Hall.
  He had been stunned and left to suffocate between nine and eleven last night, while the trustees dined upstairs.
victim: {name: Sir Erasmus Quill, background: "A celebrated scholar of seventy, with failing eyes and an unfailing temper."}
places:
  - {id: hall, names: [Egyptian Hall]}
  - {id: boardroom, names: [boardroom, dinner]}
  - {id: workshop}
  - {id: library}
  - {id: lodge}
evidence:
  - {id: scarab, name: Lapis scarab, description: "Clenched in the dead man's hand. It is painted plaster."}
  - {id: hoist, name: Chain hoist, description: "Used to lower the lid. Freshly oiled."}
  - {id: proofs, name: Printer's proofs, description: "Sir Erasmus's new book, corrected throughout in a woman's handwriting."}
  - {id: glove, name: Oily evening glove, description: "White kid, with a coronet on the button.", available: false}
solution: {who: marchbanks, proof: [marchbanks.confession]}
