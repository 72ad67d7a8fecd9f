name: Gail Charlton
archetype: loyal-butler
guilty: true
bio: Dot's daughter and live-in carer. Cooked the lunch.
testimony:
  - id: washing_up
    asked: ["Where were you after lunch?"]
    says: At the sink, three till four. Nobody offered to dry.
    claims: [{where: kitchen, from: "15:00", to: "16:00"}]
    lie: true
    broken_by: [video]
    when_broken: I nipped to the loo. Is that allowed?
  - {id: mam, asked: ["How did you and your mum get along?"], says: "Eleven years of tablets and bedpans, and never a thank you. But she was my mam."}
  - {id: nap, asked: ["Who saw her last?"], says: "Me, I suppose. I put her blanket on at five to three and she told me the sprouts were hard."}
  - {id: bank, asked: ["Who handled her money?"], says: "I have her card, for the shopping. She got muddled about amounts."}
  - {id: crackers, asked: ["The note in the crackers?"], says: "She made them herself. Her idea of fun. It ruined the pudding."}
  - {id: cushion, asked: ["The cushion?"], says: "It lives on her chair. Everyone had brandy butter."}
  - {id: keith, asked: ["Your brother?"], says: "Keith turns up once a year with a poinsettia and he's the golden boy."}
  - {id: who, asked: ["Who'd hurt her?"], says: "I'd ask her fancy man. None of us knows a thing about him."}
secrets:
  - id: confession
    fact: You took forty thousand from her account and smothered her before she could tell everyone.
    says: It was wages. She was going to read it out in front of them all.
    unlock: {broken: [washing_up], evidence: [cracker]}
