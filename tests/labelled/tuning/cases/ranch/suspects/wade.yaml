name: Wade Ketchum
archetype: wealthy-heir
bio: Orval's son, back from Korea and two years of college.
testimony:
  - {id: t1, asked: ["Your whereabouts last night?"], says: Up in my room with the ball game on the radio. Alone. Asleep by eleven.}
  - {id: t2, asked: ["How did you and your father get along?"], says: We didn't. He wanted a cowman and he got me.}
  - {id: t3, asked: ["You fought at supper.", "What about the oil lease?"], says: Basin offered fifty thousand to drill. He wouldn't have it. I called him an old fool and left the table. Never saw him again.}
  - {id: t4, asked: ["Who does the ranch go to?"], says: "Me, mortgage and all. Ida gets five hundred dollars."}
  - {id: t5, asked: ["Could the stallion have done it?"], says: Deacon? Pa raised him on a bottle. That horse wouldn't step on his hat.}
  - {id: t6, asked: ["Anybody hold a grudge?"], says: Everybody downstream of us.}
  - {id: t7, asked: ["Who had the truck?"], says: Burl. The gas slip was on the seat. Here., grants: [gas_slip]}
  - {id: t8, asked: ["What do you make of Maite Etcheverry?"], says: She's a decent woman with thirsty sheep. Leave her be.}
secrets:
  - {id: engaged, fact: You are secretly engaged to Maite., says: We meant to marry in the fall. Pa would have cut me off., unlock: {topics: [t8]}}
