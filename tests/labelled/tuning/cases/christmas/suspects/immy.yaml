name: Immy Charlton
archetype: talented-artist
bio: Keith's daughter, nineteen, home from art college. Found her grandmother.
knows:
  - You helped Nana print her bank statements on the 23rd.
testimony:
  - {id: where, asked: ["Where were you during her nap?"], says: "All over the house, filming stuff. Then the front room with Stan from half three."}
  - {id: found, asked: ["You found her?"], says: "I took her tea in at five. Her hat was over her face and the cushion was on the floor."}
  - {id: nana, asked: ["Did you like your gran?"], says: "She was iconic. So mean. She paid my rent and told nobody."}
  - {id: filming, asked: ["What did you film?", "Did you spot anything strange?"], says: "Empty rooms, it's for a project. The kitchen one's creepy, the tap's just running. I'll send it.", grants: [video]}
  - {id: envelope, asked: ["What was in the envelope?"], says: "Bank stuff, with highlighter on. It was still fat at lunchtime."}
  - {id: dad, asked: ["Is your dad in trouble?"], says: "He's sold the Audi and says it's for the planet. So yeah."}
  - {id: aunt, asked: ["Auntie Gail?"], says: "She does everything and sighs about it. She had the fire lit at four, burning wrapping paper."}
