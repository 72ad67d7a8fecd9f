format: 1
title: A Soggy End
language: en
summary: >
  Marjorie Plumtree, head judge of the Little Wittering Show, collapsed in the baking marquee at three o'clock on Saturday after tasting the Victoria sponges.
  She was violently allergic to walnuts, as the whole village knew. The marquee was supposed to be empty over lunch, from one until two.
victim:
  name: Marjorie Plumtree
  background: Cookery writer and terror of the parish for forty years.
places:
  - {id: marquee, names: [marquee, baking tent]}
  - {id: tea-tent, names: [tea tent]}
  - {id: church, names: [church, vestry]}
  - {id: green, names: [green, dog show]}
evidence:
  - {id: sponge, name: Entry number seven, description: "Dot's Victoria sponge. The jam has been brushed with walnut oil."}
  - {id: epipen, name: Marjorie's EpiPen, description: "Missing from her handbag, later found in the bran tub."}
  - {id: note, name: Anonymous note, description: "In green ink: RESIGN OR EAT YOUR WORDS."}
  - {id: receipt, name: Farm shop receipt, description: "Walnut oil, Thursday, charged to F. Lark.", available: false}
solution: {who: fenella, proof: [fenella.confession]}
