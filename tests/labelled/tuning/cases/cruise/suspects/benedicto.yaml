name: Benedicto Salonga
archetype: loyal-butler
bio: Night steward, who found the body. Also covers the laundry desk.
knows:
  - You saw the gallery lights on at half past one.
testimony:
  - {id: shift, asked: ["Where were you during the night?"], says: "On the laundry desk from eleven to five, with Arnel. Formal night is very busy. Then I start the Deck 5 carpets."}
  - {id: finding, asked: ["How did you find him?"], says: "Six o'clock, my vacuum cord caught the storeroom door and it was not closed. He was face down between the racks. I touched his hand, cold, and I called security."}
  - {id: express, asked: ["Did anything unusual come into the laundry?"], says: "One green gown at two o'clock, express, already wet from rinsing. From Miss Priya's cabin. I did not wash it yet. Here.", grants: [dress]}
  - {id: opinion, asked: ["What did you think of Mr Achterberg?"], says: "He never tipped and he reported me once for whistling. Still, nobody should die like that."}
  - {id: others, asked: ["What do the crew say about Priya, Lucian or the chief?"], says: "Miss Priya cries in the crew mess. Mr Lucian borrows from everybody. The chief has a new watch. I only hear things."}
  - {id: family, asked: ["How long have you worked on board?"], says: "Eleven years. I have three daughters in Batangas, and I see them two months in the year."}
  - {id: suspect, asked: ["Any idea who did it?"], says: "It is not my place. But a passenger would not know where the spare card is."}
