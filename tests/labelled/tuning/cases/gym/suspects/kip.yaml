name: Kip Landrieu
archetype: business-partner
bio: Co-owner. Does the books and the sales.
testimony:
- id: alibi
  asked:
  - "Where were you between ten and eleven?"
  says: Home, watching the Rays lose. Just me and the dog.
  claims:
  - where: apartment
    from: "21:00"
    to: "23:30"
  lie: true
  broken_by:
  - fob_log
  when_broken: I swung by for my laptop. Two minutes.
- id: darnell
  asked:
  - "You and Darnell get along?"
  says: Twelve years as partners. He was the muscle, I was the math.
- id: last
  asked:
  - "Last time you saw him?"
  says: Eight-thirty, in the office. He was taping his wrists.
- id: buyout
  asked:
  - "The buyout?"
  says: FlexNation offered two million. Darnell wanted to think it over.
- id: money
  asked:
  - "Who gets his half?"
  says: I get first option to buy it. The cash goes to Renata.
- id: cameras
  asked:
  - "Why were the cameras off?"
  says: Hard drive died Monday. I had one on order.
- id: theory
  asked:
  - "Any idea who'd want him dead?"
  says: Whoever's selling juice in my locker room.
- id: tavo
  asked:
  - "Ask about Tavo"
  says: Big kid, short fuse. Darnell was about to ban him.
guilty: true
secrets:
- id: confession
  fact: You drugged the shake and leaned on the bar because he would not sell.
  cover: You were in no hurry to sell.
  says: Two million, and he tore it up. I just leaned on the bar.
  unlock:
    broken:
    - alibi
    evidence:
    - shaker
