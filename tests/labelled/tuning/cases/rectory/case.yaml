title: The Last of the Sloe Gin
language: en
summary: >
  October 1927, Nether Saxby. Canon Thrupp was found dead at his study desk on Sunday morning, his harvest sermon half written.
  The doctor says yew poison, taken between nine and eleven on Saturday night.
victim:
  name: Canon Aldous Thrupp
  background: Rector for twenty-six years, a widower and a keeper of bees.
places:
  - {id: study, names: [study]}
  - {id: kitchen, names: [kitchen, scullery]}
  - {id: church, names: [church, vestry, organ loft]}
  - {id: farm, names: [Glebe Farm, farm]}
  - {id: bedroom, names: [bedroom, upstairs]}
evidence:
  - {id: decanter, name: Sloe gin decanter, description: "A third full, with a green sediment."}
  - {id: sermon, name: Unfinished sermon, description: "On the text 'Thou mayest be no longer steward'."}
  - {id: shears, name: Garden shears, description: "Left in the church porch, sticky with sap."}
  - {id: bank_letter, name: Letter from the bank, description: "The bell fund holds nine pounds, not four hundred.", available: false}
  - {id: glove, name: Driving glove, description: "Marked H.G., dropped by the study window on Saturday night.", available: false}
solution: {who: gedge, proof: [gedge.confession]}
