title: No Lion Did This
language: en
summary: >
  Piet Marchetti, owner of Leadwood Camp in the Okavango, was found at the waterhole hide at dawn. It was made to look like an animal
  attack, but he was shot, at about eleven the night before.
victim:
  name: Piet Marchetti
  background: Ex-hunter turned conservationist.
places:
  - {id: hide, names: [hide, waterhole]}
  - {id: boma, names: [boma, campfire]}
  - {id: tents, names: [tent, tents]}
  - {id: airstrip, names: [airstrip, plane]}
evidence:
  - {id: rifle, name: Camp rifle, description: "Back in the gun safe, one round short."}
  - {id: collar, name: Cut tracking collar, description: "From a rhino called Duchess. Found in Piet's jacket."}
  - {id: tracks, name: Tyre tracks, description: "From the airstrip to the hide and back."}
  - {id: photo, name: Camera trap photo, description: "The pilot at the hide, 22:56.", available: false}
solution: {who: rudi, proof: [rudi.confession]}
