name: Maureen Tibbs
archetype: business-partner
bio: Secretary and treasurer of the association for twenty years.
testimony:
- id: friday
  asked:
  - "Where were you on Friday evening?"
  says: In the trading hut, writing out show cards, eight till ten. On my own, dear.
  claims:
  - where: trading-hut
    from: "20:00"
    to: "22:00"
  lie: true
  broken_by:
  - clip
  when_broken: I popped down with his entry form. He was busy, so I came away.
- id: norris
  asked:
  - "How did you find Norris to work with?"
  says: A stickler. We rubbed along. He gave the orders and I did the work.
- id: last
  asked:
  - "When did you see him last?"
  says: Seven-ish, at the tap, filling his cans.
- id: sale
  asked:
  - "Is the site being sold?"
  says: There's always talk of flats. Norris would never have signed.
- id: accounts
  asked:
  - "Are the accounts in order?"
  says: To the penny. We've four hundred pounds and a mower.
- id: gate
  asked:
  - "Who knows the gate code?"
  says: Plot holders only. I changed it on Monday.
- id: culprit
  asked:
  - "Who'd want to hurt him?"
  says: Well, Mr Wojcik was being evicted. I say no more.
- id: heard
  asked:
  - "Hear anything?"
  says: I had the Proms on, dear.
guilty: true
secrets:
- id: confession
  fact: You hit Norris when he found out the developer was paying you.
  cover: The sale is only talk.
  says: He was going to read it out at the prize-giving. Twenty years I made that man's tea.
  unlock:
    broken:
    - friday
    evidence:
    - letter
