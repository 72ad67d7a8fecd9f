name: Tobias Nkemelu
archetype: talented-artist
bio: Design intern, 21. Always seems to be in the office.
knows:
  - You heard the dishwasher start a little after one.
testimony:
  - {id: t1, asked: ["Where were you last night?"], says: "Up on the roof stacking chairs, and then I like, went home? Around midnight. On the bus.", lie: true, broken_by: [badge_log], when_broken: "Okay, I never badged out. I was in the supply closet."}
  - {id: t2, asked: ["See or hear anything?"], says: "Two guys arguing, kind of muffled. One kept saying 'after Friday'. Then a thud. I mean, that's what someone told me."}
  - {id: t3, asked: ["Whose sleeping bag is that in the supply closet?"], says: "Oh, that's for product testing. We're a sleep company, so."}
  - {id: t4, asked: ["Did Devin treat you well?"], says: "He called me Tyler. He promised me a real job three times and he showed my logo on stage as his idea."}
  - {id: t5, asked: ["Tell me about your coworkers"], says: "Mei's scary but fair. Carla saves me leftovers. Mr Hollis once gave me his car keys, he thought I was the valet."}
  - {id: t6, asked: ["What does Lullo actually do?"], says: "It's a headband and an app that scores your sleep. I draw the little sheep."}
secrets:
  - {id: homeless, fact: "You have been living in the office since June.", cover: "You rent a room across town.", says: "I live here. I couldn't make rent.", unlock: {topics: [t3]}}
