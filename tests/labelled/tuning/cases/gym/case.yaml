format: 1
title: Last Rep
language: en
summary: Darnell Voss, owner of Ironside Fitness in Tampa, was found at five this morning pinned under a barbell on the bench
  press. He died between ten and eleven last night, after closing. The safety bars had been taken off.
victim:
  name: Darnell Voss
  background: Former state powerlifting champion, 47. Always trained alone after hours.
places:
- id: weight-room
  names:
  - weight room
- id: office
  names:
  - office
- id: sauna
  names:
  - sauna
- id: parking-lot
  names:
  - parking lot
- id: apartment
  names:
  - apartment
evidence:
- id: safeties
  name: Safety bars
  description: Wiped clean and hidden behind the sauna.
- id: shaker
  name: Protein shaker
  description: Darnell's. There are crushed sleeping pills in the dregs.
- id: vials
  name: Box of vials
  description: Unlabeled steroids, from locker 31.
- id: fob_log
  name: Door fob log
  description: Kip's fob opened the back door at 10:12 pm.
  available: false
solution:
  who: kip
  proof:
  - kip.confession
