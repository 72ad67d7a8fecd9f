name: Dutch Marchetti
archetype: business-partner
bio: Jolene's husband and manager. An ex-boxer.
testimony:
- id: t1
  asked:
  - "And you were where?"
  says: In the Buick, midnight till three. We'd had words.
- id: t2
  asked:
  - "You had a run-in with Stroud?"
  says: He bought my wife pie. I shoved him, about nine-thirty. Last I saw of him.
- id: t3
  asked:
  - "See anything from the lot?"
  says: Sign cut out. Then a guy in a hat, and a splash.
- id: t4
  asked:
  - "You owe anybody?"
  says: Four grand to a man in Vegas. So what?
- id: t5
  asked:
  - "The deputy?"
  says: Says he never met the guy. They were nodding like in-laws.
- id: t6
  asked:
  - "Own a gun?"
  says: Got these two hands. Never needed one.
