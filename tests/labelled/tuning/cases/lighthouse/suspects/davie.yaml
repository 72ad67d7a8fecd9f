name: Davie Scollay
archetype: talented-artist
bio: Supernumerary keeper, nineteen, four months in the service.
testimony:
  - id: abed
    asked: ["Account for yourself between midnight and two."]
    says: I came off watch at twelve and went straight to the bothy, sir. I slept until the dark woke me, about half past one. The Captain has the other bunk, only he was not in it, so I have nobody to speak for me.
  - id: relit
    asked: ["Who got the light going again?"]
    says: I did, at twenty to two. I went up by the outside ladder, it being quicker from the bothy, so I never passed him. The lightroom was empty, the stool was over and the crank was off its hook. The logbook lay open with a page gone already.
  - id: dismissal
    asked: ["I hear he meant to dismiss you."]
    says: He caught me asleep on watch last month and we had words, or he did. I cried, I own it. But on Sunday he said he would give me another chance. My mother lives on my wages, and he knew it.
  - id: handover
    asked: ["When did you last set eyes on Mr Isbister?"]
    says: At midnight, when he relieved me in the lightroom. He signed the log and said my wick was well trimmed. He looked grey and tired. He was sharpening his pen when I went down.
  - id: myself
    asked: ["How did you come to be a keeper?"]
    says: My father was drowned off Stronsay, and Mother would not have me go to the fishing. I came out here in July. I clean the panes, carry the oil and take the early watch. In my own time I draw the birds.
  - id: horn
    asked: ["Was the fog horn sounding all night?"]
    says: It was not going when I was on the ladder. There is a drum on the engine that marks every blast on a card. It is my job to change it of a morning, and I have last night's here.
    grants: [horn_card]
  - id: who
    asked: ["Who do you think did it, lad?"]
    says: I hardly like to say. Mr Mouat goes down to the landing at night when the herring boats are in, and clouted me for asking why. The Captain frightens me a bit. Mrs Isbister has been like a mother to me.
  - id: accusation
    asked: ["It was you that killed him."]
    says: No, sir! I never did! Please do not write that to my mother. I only lit the lamp.
