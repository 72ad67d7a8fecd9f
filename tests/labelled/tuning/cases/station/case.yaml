format: 1
title: Cold Lock
language: en
summary: >
  Tethys Relay is a research station in orbit of Saturn, eleven weeks from the nearest ship. At 03:12 station time
  Commander Ines Okonkwo-Hale died when Airlock 2 cycled with her inside and no suit. The cameras on that deck were
  down for twenty minutes.
victim:
  name: Ines Okonkwo-Hale
  background: Station commander on her third tour, a stickler, due to send her annual report this week.
places:
  - {id: airlock, names: [airlock, lock 2]}
  - {id: bridge, names: [bridge, ops]}
  - {id: medbay, names: [med bay, infirmary]}
  - {id: greenhouse, names: [greenhouse, hydroponics]}
  - {id: workshop, names: [workshop, engineering]}
  - {id: quarters, names: [quarters, cabin]}
evidence:
  - id: lock_log
    name: Airlock log
    description: Lock 2 was cycled from the inside corridor at 03:12 with a manual override code.
  - id: bulb
    name: Drinking bulb
    description: The commander's tea, with traces of a sedative.
  - id: glove
    name: Torn work glove
    description: Caught in the hatch rail. Smells of coolant.
  - id: draft
    name: Unsent message
    description: From the commander to Earth. It reads "The numbers have been false since March."
  - id: chair_data
    name: Bridge seat telemetry
    description: The watch chair was empty from 02:55 to 03:20.
    available: false
  - id: rx
    name: Dispensary record
    description: Twelve sleeping tablets issued to J. Castell nine days ago.
    available: false
solution:
  who: castell
  why: She was about to report that he had falsified the oxygen reserves.
  proof: [castell.confession]
