name: Teddy Ames
archetype: wealthy-heir
bio: Vale's understudy, twenty-four, from Ohio. Works days in the producer's office.
testimony:
  - {id: smoke, asked: ["Where were you at intermission?"], says: "Out in the alley having a cigarette and running lines. Pop, the doorman, gave me a light."}
  - {id: part, asked: ["You wanted his role, didn't you?"], says: "Sure, every understudy does. But I'm thirty years too young for it and they'd close before they'd put me on."}
  - {id: mentor, asked: ["How did he treat you?"], says: "Like furniture at first. Then in Boston he started coaching me, nights. He gave me his watch last week."}
  - {id: office, asked: ["What do you do for Brandeis?", "Anything odd in the accounts?"], says: "I type the letters to the investors. Widows, mostly. I added up their shares once and it came out wrong, so I kept a copy.", grants: [iou]}
  - {id: argument, asked: ["Did Vale quarrel with anyone tonight?"], says: "I heard him through the door about eight, with Mr Brandeis. He said 'We're going to run for a year, Sol, whether you like it or not.'"}
  - {id: photo, asked: ["Who's the woman in the photograph in his mirror?"], says: "Some girl he knew in stock, in Dayton, I guess. I wouldn't know."}
secrets:
  - {id: son, fact: "Vale was your father.", cover: "You met him at the audition.", says: "That's my mother in the picture. He was my father.", unlock: {topics: [photo, mentor]}}
