format: 1
title: The Quarry
summary: The foreman was found at the foot of the quarry face at ten last night.
victim: Abel Stone
places:
  - {id: office}
  - {id: inn}
evidence:
  - {id: boots, name: Chalky boots, description: Hugo's boots are white to the ankle.}
  - {id: map, name: Map of the paths, description: One path is marked in pencil.}
solution: {who: hugo, proof: [hugo.push]}
