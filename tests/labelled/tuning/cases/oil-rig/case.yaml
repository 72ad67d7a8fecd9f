format: 1
title: Weather Window
language: en
summary: North Sea, February 1987. Safety officer Torquil Rennie was found at six this morning at the bottom of a drained
  mud pit on the Skerry Bravo platform, his skull broken. He died at about two. A gale has grounded the helicopters, and nobody
  has left.
victim:
  name: Torquil Rennie
  background: Safety officer, 52, from Stornoway. A teetotaller who wrote everything down.
places:
- id: mud-room
  names:
  - mud room
- id: drill-floor
  names:
  - drill floor
- id: radio-room
  names:
  - radio room
- id: galley
  names:
  - galley
- id: cabins
  names:
  - cabins
- id: control-room
  names:
  - control room
evidence:
- id: wrench
  name: Pipe wrench
  description: A 36-inch Stillson from the drill floor, freshly steam-cleaned.
- id: cert
  name: Blowout preventer test certificate
  description: Dated 3 February. Rennie's signature looks traced.
- id: bottle
  name: Half bottle of whisky
  description: In the dead man's jacket, on a dry platform.
- id: telex
  name: Unsent telex
  description: Rennie asks the inspectorate to shut down the well. Marked HOLD in the manager's hand.
  available: false
- id: boilersuit
  name: Muddy boiler suit
  description: Name tape GALBRAITH, put in the laundry at half past two.
  available: false
solution:
  who: galbraith
  proof:
  - galbraith.confession
