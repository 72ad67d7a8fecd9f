name: Blessing Adeyemi
archetype: loyal-butler
bio: The night carer, alone on duty with 24 residents.
knows:
  - You saw a light under the office door at about ten.
testimony:
  - id: rounds
    asked: ["take me through your shift"]
    says: I came on at eight and did drinks at nine. From twenty to ten until half past I was upstairs with Mr Pike, who'd had a fall. His daughter was on the video call the whole time.
  - id: found
    asked: ["finding her"]
    says: Half six, with her tea. She was cold and the sheets were damp. Her glasses were folded on the wrong side of the bed.
  - id: cocoa
    asked: ["did you make the cocoa"]
    says: Yes, and left it on the trolley outside her door to cool. She never took sleeping tablets. She said they were for quitters.
  - id: insulin
    asked: ["how did the insulin get out of the fridge"]
    says: I counted five pens at eight and four in the morning. My key never left my neck.
  - id: fond
    asked: ["did you get on with her"]
    says: I loved her. She was helping me with the maths for my nursing exam.
  - id: confused
    asked: ["was she confused or upset lately"]
    says: Confused, never. This week she was excited. She went round asking everyone what they paid for the chiropodist.
  - id: doors
    asked: ["could anyone come in from outside"]
    says: After eight you need a staff fob. The system keeps a list, I can print it for you.
    grants: [fob_log]
  - id: alive
    asked: ["last time you saw her alive"]
    says: Half nine, sitting up with her notebook. She said, night night, don't work too hard.
  - id: boss
    asked: ["what's Lorraine like"]
    says: She cut nights from two staff to one. And she has a new conservatory.
  - id: accusation
    asked: ["you gave her the injection, didn't you"]
    says: I knew it would be me who got blamed. I did not. Before God, I did not.
secrets:
  - id: nap
    fact: You slept through the 2am check and signed for it anyway.
    cover: You did every check.
    says: I fell asleep at two. If I had looked in, she might have lived.
    unlock: {topics: [rounds, found]}
