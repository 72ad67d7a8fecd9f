title: The Ninth Trench
language: en
summary: >
  Northern Iraq, 1956. Professor Aldous Quennell was found at dawn at the bottom of the tomb shaft with his skull broken.
  His watch stopped at ten past eleven. The expedition was to divide its finds with the government on Monday.
victim: {name: Professor Aldous Quennell, background: "Director of the excavation at Tell Harmaz for nine seasons."}
places:
  - {id: shaft, names: [shaft, tomb]}
  - {id: darkroom, names: [darkroom]}
  - {id: roof, names: [roof]}
  - {id: village, names: [village]}
evidence:
  - {id: pick, name: Hand pick, description: "Freshly washed, in the wrong basket."}
  - {id: tablet, name: Clay tablet, description: "The season's great find, a king list. It was in his pocket, broken in two."}
  - {id: register, name: Finds register, description: "The page for 3 March has been cut out."}
  - {id: fuel_log, name: Generator log, description: "The current was off from ten, so the enlarger could not have run.", available: false}
solution: {who: pell, proof: [pell.confession]}
