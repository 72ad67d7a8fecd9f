title: Nana's Last Christmas
language: en
summary: >
  Snowed in at the family house in Northumberland. Nana Dot was found dead in the conservatory at five on Christmas Day, smothered during her nap.
  It happened between three and four, after lunch.
victim:
  name: Dorothy "Dot" Charlton
  background: Eighty-three. Won the lottery in 2009 and has held it over the family ever since.
places:
  - {id: conservatory, names: [conservatory]}
  - {id: kitchen, names: [kitchen]}
  - {id: lounge, names: [lounge, front room]}
  - {id: garage, names: [garage]}
  - {id: lane, names: [lane, outside]}
evidence:
  - {id: cushion, name: Reindeer cushion, description: "Lipstick on one side, a smear of brandy butter on the other."}
  - {id: cracker, name: Cracker slip, description: "Typed, in place of a joke: 'One of you is robbing me.'"}
  - {id: envelope, name: Empty gift envelope, description: "From under the tree. The tag says 'To all, open at six'."}
  - {id: video, name: Phone video, description: "The kitchen at 3.25, tap running, nobody there.", available: false}
solution: {who: gail, proof: [gail.confession]}
