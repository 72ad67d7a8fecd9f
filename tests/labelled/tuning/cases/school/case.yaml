format: 1
title: Lights Out at Harrowmere
language: en
summary: >
  Harrowmere School, November 1956. The bursar, Mr Cedric Aldous, was found at the foot of the bell tower stairs at six this morning with his skull broken.
  He died at about eleven last night, shortly after an unscheduled fire bell emptied the dormitories.
victim:
  name: Cedric Aldous
  background: Bursar for nineteen years. A widower who counted the coal by the lump.
places:
  - {id: tower, names: [bell tower, tower]}
  - {id: quad, names: [quad, quadrangle]}
  - {id: san, names: [sanatorium, san, sick bay]}
  - {id: study, names: [headmaster's study, study]}
  - {id: lodge, names: [porter's lodge, lodge]}
  - {id: lab, names: [laboratory, lab]}
evidence:
  - {id: roll, name: Fire roll, description: "The register taken in the quad at 10.50. Every boy is ticked, but Mr Fenwick's house is marked in a prefect's hand."}
  - {id: trophy, name: Dented rowing cup, description: "The Founder's Cup, back in its cabinet, wet and with a dent in the base."}
  - {id: letter, name: Letter to the governors, description: "Unfinished, in the bursar's typewriter. It breaks off at 'a grave irregularity concerning'."}
  - {id: account_book, name: Boat club account book, description: Three hundred pounds paid to a boatbuilder who does not exist., available: false}
  - {id: gown, name: Torn gown, description: "A master's gown with tower whitewash on the sleeve, name tape R.F.", available: false}
solution:
  who: fenwick
  proof: [fenwick.confession]
