name: Amos Pettibone
archetype: business-partner
bio: Known as Brother Amos. Preaches out of a carport on Lot 22.
testimony:
  - {id: saturday, asked: ["where were you in the blackout"], says: "Leading a candlelight vigil in my carport until three. Six souls attended, and four stayed awake."}
  - {id: argument, asked: ["what were you and Vernon yelling about"], says: "Thursday I pleaded for the widows he meant to turn out. He used language. I may have mentioned hellfire. We did not meet again."}
  - {id: vernon, asked: ["what'd you think of him"], says: "A lost sheep with a cash box. I prayed for him by name, through my teeth."}
  - {id: fund, asked: ["where's the tenants' legal fund"], says: "Six thousand dollars, in my keeping. It is resting in a safe place."}
  - {id: calling, asked: ["are you a real preacher, what's your story"], says: "I sold timeshares in Kissimmee until the Lord spoke to me. The certificate came by mail."}
  - {id: saw, asked: ["anything strange that night"], says: "A small dog barking from the laundry shed, and tires on the shell road with no headlamps. Near a quarter to two."}
secrets:
  - {id: gambled, fact: "You lost the legal fund at the casino and Vernon knew.", cover: "The fund is safe.", says: "I tried to multiply it in Tampa. Vernon saw me there.", unlock: {topics: [fund], min_suspicion: 40}}
