format: 1
title: No Vacancy
language: en
summary: Nevada, August 1974. A salesman registered as Lyle Stroud was shot through a pillow in Room 7 of the Blue Yucca Motel
  at about one in the morning. The highway was washed out both ways, and his sample case is gone.
victim:
  name: Lyle Stroud
  background: About fifty. Said he sold Bibles. Stayed on the first Tuesday of every month.
places:
- id: room-seven
  names:
  - room seven
- id: office
  names:
  - office
- id: pool
  names:
  - pool
- id: diner
  names:
  - diner
- id: room-two
  names:
  - room two
evidence:
- id: revolver
  name: .38 revolver
  description: Fished out of the swimming pool. One round fired.
- id: register
  name: Guest register
  description: Last night's page has been torn out.
- id: lipstick
  name: Glass with lipstick
  description: One of two on the nightstand. Coral pink.
- id: badge
  name: Tie clasp
  description: A sheriff's star, found under the bed in Room 7.
  available: false
- id: photos
  name: Envelope of photographs
  description: Deputy Purcell taking cash from a truck driver.
  available: false
solution:
  who: purcell
  proof:
  - purcell.confession
