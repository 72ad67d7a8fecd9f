title: The Ghost Light
language: en
summary: >
  Broadway, 1954. Leading man Conrad Vale dropped through an unbolted trapdoor at the Alcazar Theatre at 9:40 on opening night and broke his neck.
  The trap had been tested and found sound at seven. The interval ran from 9:05 to 9:25.
victim: {name: Conrad Vale, background: "A fading matinee idol, thrice married, making his comeback in The Winter King."}
places:
  - {id: stage, names: [stage, wings]}
  - {id: trap-room, names: [trap room, under the stage]}
  - {id: dressing-room, names: [dressing room]}
  - {id: lobby, names: [lobby, lobby bar]}
  - {id: alley, names: [alley, stage door]}
evidence:
  - {id: bolt, name: Trap bolt, description: "Drawn and smeared with cold cream so it would slide quietly."}
  - {id: policy, name: Insurance policy, description: "Pays the production $200,000 if Vale cannot perform."}
  - {id: lilies, name: Funeral lilies, description: "Delivered to Vale before curtain. The card says 'Break a neck'."}
  - {id: prompt_book, name: Prompt book, description: "Vale's mark in Act Two has been moved six feet, in green ink."}
  - {id: carnation, name: Crushed carnation, description: "A white buttonhole, swept up under the stage.", available: false}
  - {id: iou, name: Backers' list, description: "Shares in the show adding up to 240 per cent.", available: false}
solution: {who: sol, why: "He had oversold the show and needed the insurance.", proof: [sol.confession]}
