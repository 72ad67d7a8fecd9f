name: Wren Adeyemi
archetype: talented-artist
bio: Junior botanist, four months aboard. The youngest of the crew.
knows:
  - You give Yuri your spare potatoes and don't ask why.
  - The maintenance robot, Biscuit, has a bad wheel and bumps into doors.
testimony:
  - id: t1
    asked: ["What were you doing at three in the morning?"]
    says: Um, in the greenhouse? I go there when I can't sleep. I was recording a message for my mum, it's got a timestamp and everything.
  - id: t2
    asked: ["Did you see or hear anything?"]
    says: Something being dragged along C corridor, a bit after three. And someone breathing hard. I thought it was the robot so I didn't look. I should have looked.
  - id: t3
    asked: ["What killed the tomatoes?"]
    says: Someone turned the greenhouse air pressure down, from the bridge, to save gas I guess. I got blamed. Two hundred plants!
  - id: t4
    asked: ["Did you get on with the commander?"]
    says: She scared me. She wrote me up over the crop. But on Tuesday she came and said sorry, and that it hadn't been my fault.
  - id: t5
    asked: ["The tea?"]
    says: I grow the jasmine, that's all! Whoever's on night watch makes it and takes it to her cabin. It's like a tradition.
  - id: t6
    asked: ["Ask about Voss"]
    says: She counted my seed packets. Twice. I've seen her sneaking into the comms room when everyone's in bed.
