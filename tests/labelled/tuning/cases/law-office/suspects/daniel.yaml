name: Daniel Szabo
archetype: wealthy-heir
bio: The victim's son. His restaurant has just closed.
testimony:
  - {id: t1, asked: ["Got an alibi?"], says: "Home with the Leafs game from eight. A pizza came at half past, ask the driver."}
  - {id: t2, asked: ["Why did you come to the office on Monday?", "When did you last see your mother?"], says: "Around seven, to ask for a loan. She said no and gave me half her sandwich."}
  - {id: t3, asked: ["Were you close?"], says: "She loved me in six-minute units. We did Sundays."}
  - {id: t4, asked: ["You inherit, don't you?"], says: "I guess. I owe ninety thousand, so I know how it looks."}
  - {id: t5, asked: ["What do you do for a living?"], says: "Chef. I had a Hungarian place on Bloor until August."}
  - {id: t6, asked: ["See anyone on your way out?"], says: "Conrad, in the men's room, throwing up. No squash bag."}
  - {id: t7, asked: ["Did anybody hate her?"], says: "People feared her. She did say an old friend had let her down."}
