name: Miss Mei-Lin Forsythe
archetype: talented-artist
bio: Cataloguer and restorer of porcelain, Thorold's pupil.
knows:
  - Thorold meant to make you a partner.
testimony:
  - {id: whereabouts, asked: ["How were you occupied during the view?"], says: "At the catalogue desk in the saleroom, all evening. Dozens saw me."}
  - {id: copy, asked: ["What is wrong with lot 41?"], says: It is a copy. I scraped the foot this morning and told him. The one I catalogued in February was right.}
  - {id: last_talk, asked: ["Your last conversation with him?"], says: Five past seven. He took the telegram downstairs and said he would give someone a chance to explain.}
  - {id: manner, asked: ["How did he seem today?"], says: Ashamed. As if it were his own doing.}
  - {id: position, asked: ["Your position here?"], says: "Six years cataloguing and mending, at three pounds a week. He taught me everything."}
  - {id: observed, asked: ["Did you observe anyone leave the room?"], says: Mr Quill was gone for twenty minutes. He came back in different cuffs.}
  - {id: motive, asked: ["Who had reason to kill him?"], says: Whoever changed the vase.}
  - {id: ladyship, asked: ["Lady Honoria?"], says: Desperate for money. But she couldn't tell Ming from Woolworth's.}
  - {id: porter, asked: ["Do you trust the porter?"], says: Entirely. He has never so much as chipped a saucer.}
