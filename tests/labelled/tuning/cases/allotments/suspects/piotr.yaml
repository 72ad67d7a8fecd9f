name: Piotr Wojcik
archetype: former-police-officer
bio: A bus mechanic who has plot 14, next to the victim's.
testimony:
- id: friday
  asked:
  - "Friday, nine o'clock. Where?"
  says: The Gardeners Arms, darts. Whole team saw me.
- id: neighbour
  asked:
  - "What was he like as a neighbour?"
  says: He measured my hedge with a ruler. Every week.
- id: eviction
  asked:
  - "Why were you being evicted?"
  says: He said I sleep in my shed. We shouted on Thursday. After that I didn't see him.
- id: spade
  asked:
  - "Your spade?"
  says: Mine. I lent it to the hut for setting up the show.
- id: maureen
  asked:
  - "What about Maureen?"
  says: New car, new kitchen. On a dinner lady's pension.
- id: who
  asked:
  - "So who killed him?"
  says: Somebody he'd turn his back on. Not me, then.
secrets:
- id: shed
  fact: You have lived in your shed since June.
  cover: You have a flat.
  says: Since June, yes. My wife has the flat.
  unlock:
    evidence:
    - notice
