name: Tavo Quiroga
archetype: talented-artist
bio: A competitive bodybuilder, 26, whom Darnell coached.
knows:
- You saw Kip's white pickup behind the gym around ten-fifteen.
testimony:
- id: alibi
  asked:
  - "Your whereabouts after closing?"
  says: In my car in the lot, eating chicken and rice. I kind of live there right now.
- id: coach
  asked:
  - "What was he to you?"
  says: Closest thing I had to a dad. Never charged me a dime.
- id: fight
  asked:
  - "I hear you two had a fight."
  says: He yelled at me by the squat rack about my blood work. I threw a plate. Not at him.
- id: saw
  asked:
  - "See anybody around?"
  says: White pickup by the back door, lights off. Gone by ten-forty.
- id: locker
  asked:
  - "Locker 31?"
  - "Whose steroids are these?"
  says: Lots of people use that locker, man.
- id: bench
  asked:
  - "Could it have been an accident?"
  says: Three-fifteen was his warm-up. And he never benched without the safeties.
secrets:
- id: dealing
  fact: You sell steroids from locker 31.
  cover: The locker is not yours.
  says: They're mine. I sell a little to cover food.
  unlock:
    evidence:
    - vials
