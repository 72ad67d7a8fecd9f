name: Ricky Dale Tubbs
archetype: loyal-butler
bio: Park handyman, Lot 9. On probation.
knows:
  - You saw Vernon showing two men in polo shirts around with survey stakes.
testimony:
  - {id: saturday, asked: ["what were you doing around 2"], says: "Waffle House by the interstate, midnight to four. Only place with lights. Jolene was working, she'll remember, I didn't tip."}
  - {id: generator, asked: ["that's your generator"], says: "Was. Vernon took it Friday for back rent. He had it sitting right on his own porch, gassed up."}
  - {id: hose, asked: ["recognize the hose?"], says: "That's off the reel behind the laundry shed. Whoever taped it wasn't handy. There's glitter stuck all in the tape."}
  - {id: found, asked: ["how'd you come to find him"], says: "Went by at seven about a tree limb. Motor had run dry. I busted the door and he's in bed, pink as a ham, like he's sleeping."}
  - {id: vernon, asked: ["you get on with Vernon ok?"], says: "He was a tick. But he's the only one would hire me, so."}
  - {id: owed, asked: ["how much did you owe him"], says: "Eleven hundred, by his math. By mine he owed me for a whole septic tank."}
  - {id: record, asked: ["what are you on probation for"], says: "Borrowed an airboat. I got four months left and I ain't about to mess that up."}
  - {id: last-time, asked: ["last time you saw him breathing"], says: "Nine or so, when the power quit. He was out in the cart selling ice for ten dollars a bag."}
  - {id: crystal, asked: ["Crystal?"], says: "She's all right. Called me Saturday out of the blue asking how you start one of them Hondas. Said it was for her sister."}
