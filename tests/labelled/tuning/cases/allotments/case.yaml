format: 1
title: Best in Show
language: en
summary: Norris Cattermole, chairman of the Gasworks Lane Allotments, was found dead among his leeks on Saturday morning,
  the day of the annual show. He had been hit with a spade at about nine on Friday evening.
victim:
  name: Norris Cattermole
  background: Retired traffic warden, 71. Won the leek cup nine years running.
places:
- id: leek-bed
  names:
  - leek bed
- id: trading-hut
  names:
  - trading hut
- id: main-gate
  names:
  - main gate
- id: pub
  names:
  - pub
- id: bee-corner
  names:
  - bee corner
evidence:
- id: spade
  name: Border spade
  description: Pulled out of the water butt. P.W. is burnt into the handle.
- id: notice
  name: Eviction notice
  description: For plot 14, signed by Norris on Thursday.
- id: salt
  name: Empty salt bag
  description: Beside the prize leeks, which have gone yellow.
- id: clip
  name: Wildlife camera clip
  description: Maureen passing the hives towards Norris's plot at 8:52 pm.
  available: false
- id: letter
  name: Developer's letter
  description: Thanks Mrs Tibbs for her help and confirms her fee.
  available: false
solution:
  who: maureen
  proof:
  - maureen.confession
