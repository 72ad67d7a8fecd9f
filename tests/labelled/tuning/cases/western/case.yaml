format: 1
title: Dry Wells at Perdition Flat
language: en
summary: >
  Arizona Territory, 1884. Assayer Lucius Teague was shot dead in his office on Saturday around eleven at night,
  while the town was at the Founders' Day fireworks. His safe stood open.
victim:
  name: Lucius Teague
  background: The only assayer in sixty miles. His word made or broke a claim.
places:
  - {id: assay-office, names: [assay office]}
  - {id: saloon, names: [saloon, Blue Mule]}
  - {id: livery, names: [livery, stable]}
  - {id: bank, names: [bank]}
  - {id: square, names: [square, bandstand]}
evidence:
  - {id: derringer, name: Pearl-handled derringer, description: "Fished from the horse trough, one barrel fired."}
  - {id: ore, name: Sack of ore samples, description: "Tagged Lady Luck mine, with gold shot into the rock."}
  - {id: cigar, name: Cigar stub, description: "A Havana, on the floor by the safe."}
  - {id: telegram, name: Telegram copy, description: "Teague to the US Marshal: LADY LUCK SALTED. BANKER KNOWS.", available: false}
solution: {who: crane, proof: [crane.confession]}
