title: Ballast
language: en
summary: >
  1934, the airship Halcyon, two nights out from Lisbon for Rio. Her designer, Dr Anselm Rooke, was found on the keel walkway at
  three in the morning with his skull broken. He died at about two.
victim:
  name: Dr Anselm Rooke
  background: Chief engineer of the Meridian Air Line, who built the ship and distrusted her.
places:
  - {id: keel, names: [keel, walkway, catwalk]}
  - {id: control-car, names: [control car, bridge]}
  - {id: smoking-room, names: [smoking room]}
  - {id: cabins, names: [cabin, cabins]}
  - {id: wireless-room, names: [wireless room]}
evidence:
  - {id: spanner, name: Bronze spanner, description: "Non-sparking, wiped clean, pushed under a ballast bag."}
  - {id: fabric, name: Scrap of gas cell fabric, description: "In the dead man's pocket. It crumbles like a leaf."}
  - {id: overshoes, name: Felt overshoes, description: "A passenger's pair, with grease on the soles."}
  - {id: radiogram, name: Unsent radiogram, description: "Rooke to the Air Ministry: ground this ship at Rio.", available: false}
  - {id: bar_book, name: Smoking room book, description: "Sir Lucan signed out at 1.35 and in again at 2.25.", available: false}
solution: {who: lucan, proof: [lucan.confession]}
