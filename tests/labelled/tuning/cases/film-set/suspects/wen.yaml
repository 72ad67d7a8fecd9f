name: Wen Achterberg
archetype: loyal-butler
bio: Dov's personal assistant, 24, a would-be screenwriter.
knows:
  - Dov always ate alone in his chair during breaks.
  - You heard Saskia wish him dead at lunch.
testimony:
  - id: t1
    asked: ["Walk me through your night."]
    says: I gave him his soup at nine, then ran across the lot to get his pills from the car. I was coming back when I heard it.
  - id: t2
    asked: ["You found him?"]
    says: Yeah. Glass everywhere, and his foot sticking out. I tried to lift it. I called 911 at 9:32.
  - id: t3
    asked: ["What's your job here?"]
    says: Coffee, dog, dry cleaning, getting yelled at. I came from Ohio two years ago to write.
  - id: t4
    asked: ["How did he treat you?"]
    says: He fired me most Tuesdays. But he read my stuff, and nobody else ever has.
  - id: t5
    asked: ["Did he steal your script?"]
    says: The pink pages are mine, really. He promised me a credit. With him gone I'll never get it.
  - id: t6
    asked: ["Was anything recording?"]
    says: Sound left the boom rolling over the break. I have the file. I couldn't listen to it.
    grants: [audio]
  - id: t7
    asked: ["Did he have enemies?"]
    says: I keep a spreadsheet. But the only calls he was dodging were Marguerite's.
  - id: t8
    asked: ["His last words to you?"]
    says: He said the soup was cold. That was five past nine.
  - id: t9
    asked: ["What pills?"]
    says: Heart pills. He hid it so he'd pass the studio medical.
  - id: t10
    asked: ["Did you see or hear anything strange?"]
    says: A golf cart parked behind the stage with its lights off. It was gone when the ambulance came.
