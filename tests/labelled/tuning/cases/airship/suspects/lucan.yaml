name: Sir Lucan Strake
archetype: business-partner
guilty: true
bio: Chairman of the Meridian Air Line, travelling to sign a mail contract.
testimony:
  - id: alibi
    asked: ["Where were you at two o'clock?"]
    says: In the smoking room, from midnight until the alarm. I had two cigars and went over the Brazilian contract. The steward was in and out and will tell you so. I never sleep aloft.
    claims: [{where: smoking-room, from: "00:00", to: "03:00"}]
    lie: true
    broken_by: [bar_book]
    when_broken: I stretched my legs. I did not time it.
  - id: rooke
    asked: ["What was Rooke to you?"]
    says: I found him in a shed in Bedford twelve years ago and gave him a million pounds to play with. A genius and an old woman. He fretted before every flight, and this time rather more. We were friends, so far as he had any.
  - id: dinner
    asked: ["When did you see him last?", "What happened at dinner?"]
    says: At dinner, which he left at about nine. He said something tiresome about turning back, and I told him to lower his voice. A glass was upset. That is all your famous quarrel amounts to.
  - id: finances
    asked: ["Is the Line in difficulties?"]
    says: Every new enterprise owes money. The mail contract is worth two hundred thousand a year, provided we reach Rio by Friday. Rooke's life was insured by the company for fifty thousand, which is usual. His shares go to his wife.
  - id: cells
    asked: ["What is this fabric?"]
    says: Some old sample, I imagine. Our gas cells are the best that can be bought. We changed supplier last spring, at some saving. The ship is as safe as a cathedral.
  - id: others
    asked: ["Who do you suspect?"]
    says: The widow has been packing her bags for a year. Captain Voll was to lose his command on Rooke's say-so. And that rigger, Pardal, is a Red and carries just such a spanner. Take your pick.
  - id: accusation
    asked: ["You killed him."]
    says: Kill the one man who could build me another? You are a guest on my ship. I advise you to remember how far down it is.
secrets:
  - id: confession
    fact: You struck Rooke to stop him grounding the ship.
    says: He took me down to show me the rot. He turned his back, and the spanner was on its hook.
    unlock: {broken: [alibi], evidence: [radiogram]}
