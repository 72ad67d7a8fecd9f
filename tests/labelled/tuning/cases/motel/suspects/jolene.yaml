name: Jolene Marchetti
archetype: talented-artist
bio: A lounge singer on her way to Reno. Room 8, next door to the victim.
knows:
- You saw a man in a hat by the pool after the sign went out.
testimony:
- id: t1
  asked:
  - "How'd you spend the night?"
  says: In 8, with curlers and a magazine. My husband was out in the car, sulking.
- id: t2
  asked:
  - "Is this your lipstick?"
  - "Were you in his room?"
  says: One drink, at midnight. I left at twelve-thirty and he was alive and humming.
- id: t3
  asked:
  - "What was he like?"
  says: Oily. He asked questions like he was pricing you.
- id: t4
  asked:
  - "What did you hear through the wall?"
  says: A key in his lock. A man said, not one dollar more. Then a thump.
- id: t5
  asked:
  - "What was in the case?"
  says: Envelopes, dozens. All with initials on.
- id: t6
  asked:
  - "Tell me about your husband."
  says: Dutch is jealous, but he cries at Lassie.
- id: t7
  asked:
  - "What brings you here?"
  says: Two weeks at the Silver Spur, if the road ever opens.
- id: t8
  asked:
  - "Got a suspect for me?"
  says: Somebody with a key, sugar. He didn't knock.
