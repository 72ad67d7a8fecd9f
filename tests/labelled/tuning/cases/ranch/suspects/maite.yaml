name: Maite Etcheverry
archetype: business-partner
bio: A young Basque widow who runs sheep on the next place down the creek.
testimony:
  - {id: t1, asked: ["Where were you that night, ma'am?"], says: "At the spring, ten until two, watering my sheep. Ask the sheep."}
  - {id: t2, asked: ["Did you cut his fence?"], says: Yes. I would cut it again.}
  - {id: t3, asked: ["What was the trouble between you and Ketchum?"], says: He dammed the creek. I lost sixty ewes. I told him at the feed store I would see him buried.}
  - {id: t4, asked: ["Last run into him when?"], says: "Monday, at the fence. He asked if I had seen cattle trucks. Almost polite."}
  - {id: t5, asked: ["See anything from up there?"], says: A lantern at the corral about eleven. Two men in hats. Then no lantern.}
  - {id: t6, asked: ["Do you owe money?"], says: The bank. Everyone does. His dying pays me nothing.}
  - {id: t7, asked: ["If not you, who?"], says: Ask the foreman who loads cattle on the county road at night.}
