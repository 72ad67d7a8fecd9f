name: Captain Henrik Voll
archetype: former-police-officer
bio: Commander of the Halcyon. Flew naval airships in the war.
knows:
  - The ship has been losing lift since Madeira.
testimony:
  - id: watch
    asked: ["State your whereabouts during the middle watch."]
    says: Control car, midnight to four. We had a line squall at half past one and I did not leave the glass. Both coxswains were beside me. It is in the log.
  - id: career
    asked: ["Tell me about yourself, Captain."]
    says: Fifty-one, born at Flensburg. Nine thousand hours in the air, four years of them in the war. I have had this ship since her trials. I have never lost a passenger until now.
  - id: doctor
    asked: ["Your opinion of the dead man?"]
    says: Exact, rude and nearly always right. He reported me for a heavy landing at Seville, and I might have lost my command. I bore no grudge, it was a bad landing. On this voyage he hardly slept and was always up among the cells with a torch.
  - id: message
    asked: ["When did he last come to you?", "Did he send any message?"]
    says: At one o'clock he came down to the car with a radiogram for London. The aerial was wound in for the storm, so it could not go. He said he would show the chairman with his own eyes. Here is the form.
    grants: [radiogram]
  - id: trim
    asked: ["Did you notice anything during the night?"]
    says: At ten to two the elevator man felt weight go aft, about two men's worth. Twenty minutes later half of it came forward again. One feels such things in an airship. We heard nothing over the engines.
  - id: keel_door
    asked: ["Who can get into the keel?"]
    says: The door from the passenger deck is kept locked. The crew have their own ladder. There are three keys, mine, Dr Rooke's and the chairman's. Any visitor must wear felt overshoes, against sparks.
  - id: opinion
    asked: ["Which of them did it?"]
    says: I will answer for my crew, Pardal included. Mrs Rooke could not walk that girder in a squall. Of Sir Lucan I say only that he cares more for the timetable than for the weather.
  - id: accusation
    asked: ["It was you, Captain."]
    says: With two men at my elbow? Make your charge in writing at Rio. Until then I have sixty people to keep in the air.
