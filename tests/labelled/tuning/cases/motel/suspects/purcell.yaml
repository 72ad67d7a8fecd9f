name: Deputy Royce Purcell
archetype: former-police-officer
bio: The county deputy, stranded by the flood. He took Room 2.
testimony:
- id: t1
  asked:
  - "State your whereabouts."
  says: Room 2, boots off, midnight to six. Slept like a calf.
  claims:
  - where: room-two
    from: "00:00"
    to: "06:00"
  lie: true
  broken_by:
  - badge
  when_broken: I looked in on him about his plates. He was fine.
- id: t2
  asked:
  - "Did you know the deceased?"
  says: Never met him. Saw him across the diner at nine, eating pie.
- id: t3
  asked:
  - "Whose gun is it?"
  says: Serial's filed. Every glovebox in Nevada has one.
- id: t4
  asked:
  - "What's your theory?"
  says: Robbery. Girl gets him drunk, boyfriend takes the case.
- id: t5
  asked:
  - "Why are you out here?"
  says: Closing the road at Dry Fork. Nineteen years I've worked this stretch.
- id: t6
  asked:
  - "Anything wake you?"
  says: Not a thing.
- id: t7
  asked:
  - "That's a nice ranch on a deputy's pay."
  says: My wife had an aunt.
guilty: true
secrets:
- id: confession
  fact: You shot Stroud, who was blackmailing you.
  cover: You never met him.
  says: Three hundred a month for four years. Then he wanted five.
  unlock:
    broken:
    - t1
    evidence:
    - photos
