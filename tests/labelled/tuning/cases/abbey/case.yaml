format: 1
title: The Cup of Saint Wendreth
language: en
summary: >
  In Lent of 1327, Prior Odo of Fenholm Abbey fell in agony during Matins and was dead before dawn.
  He had drunk his nightly spiced wine after Compline. The old abbot lies dying, and the bishop has sent you to learn the truth before a successor is chosen.
victim:
  name: Prior Odo
  background: A stern reformer, expected to be the next abbot.
places:
  - {id: church, names: [church, choir]}
  - {id: infirmary, names: [infirmary]}
  - {id: cellar, names: [cellar, undercroft]}
  - {id: scriptorium, names: [scriptorium]}
  - {id: guesthouse, names: [guest house]}
evidence:
  - {id: cup, name: The prior's wine cup, description: "Maple wood, with shreds of a dark root among the dregs."}
  - {id: wax, name: Drops of red wax, description: On the prior's window ledge. Only the shrine burns red candles.}
  - {id: charter, name: Scraped charter, description: "A grant of the mill at Saltby, with one name scraped away and written over."}
  - {id: bone, name: Pig's bone in silk, description: Taken from the reliquary where the saint's finger should be., available: false}
solution:
  who: anselm
  proof: [anselm.confession]
