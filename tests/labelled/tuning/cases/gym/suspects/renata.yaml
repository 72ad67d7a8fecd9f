name: Renata Voss
archetype: wealthy-heir
bio: Darnell's estranged wife. Teaches the spin classes.
testimony:
- id: alibi
  asked:
  - "What did you do last night?"
  says: Taught until eight, then margaritas at my sister's. I slept on her couch.
- id: marriage
  asked:
  - "How was the marriage?"
  says: Over. Nineteen years of coming second to a barbell. I filed in March.
- id: last
  asked:
  - "When did you two last talk?"
  says: He called at nine-forty. Said he'd made up his mind about something.
- id: insurance
  asked:
  - "Is there life insurance?"
  says: Half a million, still in my name. I forgot it existed.
- id: mood
  asked:
  - "Had he been acting different?"
  says: Quiet. He kept taking the account books home, and he hated reading.
- id: pills
  asked:
  - "Did he take sleeping pills?"
  says: He wouldn't take an aspirin. Kip's the one who can't sleep.
- id: enemies
  asked:
  - "Did he have enemies?"
  says: A client who wrecked her back was suing. That's all I know of.
