title: That's a Wrap
language: en
summary: >
  Director Dov Kessandru died on Stage 4 last night when a lighting rig dropped on his chair, around 9:30, during the meal break.
  The safety cable had been unclipped. The movie is three weeks over schedule.
victim: {name: Dov Kessandru, background: "Two Oscars, four ex-wives, famous for screaming."}
places:
  - {id: stage, names: [stage 4, set]}
  - {id: trailers, names: [trailer]}
  - {id: office, names: [production office]}
  - {id: catering, names: [catering]}
evidence:
  - {id: cable, name: Safety cable, description: "Unclipped, not snapped."}
  - {id: pages, name: Pink script pages, description: "Yesterday's rewrite. The lead dies on page 40."}
  - {id: policy, name: Insurance policy, description: "Pays $30 million if the director can't finish."}
  - {id: audio, name: Hot mic recording, description: "Marguerite's voice on the catwalk at 9:24.", available: false}
solution: {who: marguerite, proof: [marguerite.confession]}
