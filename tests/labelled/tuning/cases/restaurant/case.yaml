title: Eighty-Sixed
language: en
summary: >
  Chef Matteo Zanardi was found at 7 a.m. locked in the walk-in freezer of his Chicago restaurant, Brace, with a lump on his head.
  He went in around 12:30 after Saturday service. The inside release had been unscrewed.
victim: {name: Matteo Zanardi, background: "Chef-owner, 52. One star and desperate for a second."}
places:
  - {id: kitchen, names: [kitchen]}
  - {id: cellar, names: [cellar]}
  - {id: alley, names: [alley]}
  - {id: apartment, names: [apartment]}
evidence:
  - {id: knob, name: Freezer release knob, description: "Found in the flour bin."}
  - {id: review, name: Newspaper review, description: "One star out of four. Calls the cooking tired."}
  - {id: contract, name: Sale contract, description: "A hotel group offers $2 million for Brace. Matteo hadn't signed."}
  - {id: bottle, name: Broken Barolo bottle, description: "A 1990 label, with cheap wine inside."}
  - {id: photo, name: Alley photo, description: "Lucien's scooter by the back door at 12:41.", available: false}
solution: {who: lucien, proof: [lucien.confession]}
