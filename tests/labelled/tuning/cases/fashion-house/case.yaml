format: 1
title: The Last Fitting
language: en
summary: Paris, 1957. On the eve of the spring collection the couturier Aurèle Vasseur was found in his studio on the rue
  Cambon, stabbed with a pair of cutting shears. He died between eleven and midnight. The wedding gown that was to close the
  show had been slashed.
victim:
  name: Aurèle Vasseur
  background: Founder of Maison Vasseur, 63. Adored by the press and feared by his staff.
places:
- id: studio
  names:
  - studio
- id: workroom
  names:
  - workroom
- id: salon
  names:
  - salon
- id: back-stairs
  names:
  - back stairs
- id: opera
  names:
  - opera
- id: cafe
  names:
  - cafe
evidence:
- id: shears
  name: Cutting shears
  description: From the workroom, with a red ribbon tied to one handle.
- id: gown
  name: Slashed wedding gown
  description: Cut from neck to hem. There is no blood on it.
- id: sketches
  name: Portfolio of sketches
  description: The new collection, signed Vasseur but drawn by a left-handed person.
- id: stub
  name: Cloakroom ticket
  description: From the Opéra, in Delorme's name. The coat was collected at 10:40.
  available: false
- id: draft
  name: Draft press announcement
  description: Vasseur will close the house and withdraw his name from the perfume.
  available: false
solution:
  who: delorme
  proof:
  - delorme.confession
