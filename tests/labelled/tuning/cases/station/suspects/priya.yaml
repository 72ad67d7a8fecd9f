name: Dr Priya Raman
archetype: former-police-officer
bio: Station physician and counsellor.
knows:
  - You noticed a fresh cut on Castell's right hand this morning.
  - The commander drank jasmine tea every night at half past two.
testimony:
  - id: t1
    asked: ["Account for your movements that night."]
    says: Asleep in the med bay cot from 23:30 until the alarm. My wrist monitor will confirm it.
  - id: t2
    asked: ["What did the autopsy show?", "Cause of death?"]
    says: Decompression and hypoxia, inside ninety seconds. She had three times the normal dose of somnazine in her blood and drag marks on her heels. I don't believe she woke.
  - id: t3
    asked: ["Who had access to the sedatives? I'm told some are missing."]
    says: Nothing is missing, it was prescribed. The cabinet opens to my palm only. I dislike breaking confidence, but here is the dispensary record.
    grants: [rx]
  - id: t4
    asked: ["Could it have been suicide?"]
    says: No. She was tense this past week and sleeping badly, but she was angry, not depressed. She had booked a call with her daughter for Sunday.
  - id: t5
    asked: ["How is the crew holding up?", "Give me your read on the rest of the crew."]
    says: Yuri drinks. Wren is homesick and frightened of everyone. Castell hasn't slept properly since March, and Voss has declined every session I offered.
  - id: t6
    asked: ["When did you last speak to her?"]
    says: 22:00. She came for a headache tablet and asked me how long six people could last on reduced oxygen. Hypothetically, she said.
  - id: t7
    asked: ["Were you two close?"]
    says: We played go on Thursdays. She was as near to a friend as a commander can afford to be.
