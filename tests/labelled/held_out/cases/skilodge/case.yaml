format: 1
title: Whiteout at Marmot Ridge
language: en
summary: >
  Colorado, February 1988. A blizzard has closed the only road to Marmot Ridge Lodge.
  At seven this morning its owner, former downhill champion Greta Lindqvist, was found dead in the outdoor sauna, which had been wedged shut around midnight.
victim:
  name: Greta Lindqvist
  background: Won Olympic silver in 1964 and built the lodge on it. Took a sauna alone every night.
places:
  - {id: sauna, names: [sauna]}
  - {id: lounge, names: [lounge, great room]}
  - {id: shed, names: [generator shed, shed]}
  - {id: rooms, names: [bedroom, upstairs]}
  - {id: bootroom, names: [boot room, ski room]}
evidence:
  - {id: pole, name: Bent ski pole, description: "A rental, number 14, jammed through the sauna door handle."}
  - {id: clipping, name: Newspaper clipping, description: "About an avalanche that killed two guests in 1981. It was in Greta's robe."}
  - {id: contract, name: Unsigned sale contract, description: Summit Resorts offers four million dollars for the lodge.}
  - {id: radio_log, name: Radio log, description: No call was made or received between ten and six., available: false}
  - {id: pills, name: Prescription bottle, description: "Painkillers in Greta's name, signed by Dr. Weiss. Refilled five times in a month.", available: false}
solution:
  who: cody
  proof: [cody.confession]
