name: Eusebio Lara
archetype: loyal-butler
bio: The handyman, seventeen. Found the body.
testimony:
- id: t1
  asked:
  - "Where were you during the storm?"
  says: Sandbagging the diner with the cook, until two.
- id: t2
  asked:
  - "You're the one who found him?"
  says: At six, bringing towels. Pillow on his face, feathers all over.
- id: t3
  asked:
  - "What happened to the sign?"
  says: Somebody pulled the breaker. It wasn't the storm.
- id: t4
  asked:
  - "Find anything in the room?"
  says: This, under the bed. I was scared to give it to the deputy.
  grants:
  - badge
- id: t5
  asked:
  - "How did Stroud treat you?"
  says: A dollar to write down license plates. Every month.
- id: t6
  asked:
  - "Been working here long?"
  says: Two summers. Mrs. Haskew lets me sleep in the laundry.
