name: Ilona Berecz
archetype: talented-artist
bio: Zoltan's wife and partner in the flying act.
knows:
  - You saw Mr Tull with a bandage on his thumb at the evening show.
testimony:
  - {id: t1, asked: ["Where were you between five and six?"], says: "In the cookhouse, sewing spangles. I never eat before I fly. The fat lady sat with me the whole hour."}
  - {id: t2, asked: ["Was it a happy marriage?"], says: "In the air, yes. On the ground he had a girl in every town and a hard hand. Twelve years."}
  - {id: t3, asked: ["Tell me about the fall."], says: "I was on the platform. He swung out, second swing, and there was a little sound like cloth. He fell correctly, on his back. The net just lay down under him."}
  - {id: t4, asked: ["The telegram says come alone. Did you know?"], says: "I found it Sunday. We screamed, I broke a mirror. He said he would leave on the first of September and I could keep the costumes."}
  - {id: t5, asked: ["Did he leave you anything?"], says: "A trunk and forty dollars. But he signed a paper for Mr Tull in June, and a doctor came to listen to his chest. Here is the copy. I do not read English so well.", grants: [policy]}
  - {id: t6, asked: ["What's between you and the clown?"], says: "Wendell brings me coffee and asks for nothing. He is the only gentle man on this show."}
  - {id: t7, asked: ["Did your husband have enemies?"], says: "Husbands, in eleven states. But they do not know rigging. It was one of us."}
  - {id: t8, asked: ["Who else used that trapeze?"], says: "Nobody. The high bar was only for the triple. Mine hangs six feet lower, and everyone on the show knows it."}
  - {id: t9, asked: ["How was he acting these last days?"], says: "Happy. Singing while he shaved. He bought new yellow shoes."}
  - {id: t10, asked: ["How did you come to the circus?"], says: "I was born in a wagon outside Szeged. Five generations. I have never lived in a house."}
