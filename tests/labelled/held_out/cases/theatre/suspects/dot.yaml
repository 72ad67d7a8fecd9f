name: Dot Kowalczyk
archetype: former-police-officer
bio: Stage manager at the Alcazar since the war. Nothing moves backstage without her say.
knows:
  - Sol signs everything in green ink.
testimony:
  - {id: where, asked: ["Where were you?"], says: "Prompt corner all night, except the interval, when I was onstage with four hands setting the throne room."}
  - {id: trap, asked: ["How does the trap work?", "Who checked it?"], says: "One steel bolt, from underneath. I shot it myself at seven and jumped on the lid. We don't even use it in this show. It can't work loose."}
  - {id: below, asked: ["Who can get under the stage?"], says: "Two ways in. The stairs by the dressing rooms, and a pass door from the front office. That one's locked, and management has the key."}
  - {id: book, asked: ["This change in the prompt book"], says: "Not my writing, I use pencil. It was there when I got back from supper, so I passed it on to Vale at the half. Last time I spoke to him."}
  - {id: after, asked: ["What did you find when you went down?"], says: "I rang the curtain down and ran. He was on the concrete, already gone, and the mattresses had been dragged aside. This was by the ladder.", grants: [carnation]}
  - {id: drinking, asked: ["Was he drinking again?"], says: "Dry for ninety days. I searched his room every night. He was going to be good, that's the hell of it."}
  - {id: ghost, asked: ["Is the place haunted?"], says: "The crew say a chorus girl hanged herself in the flies in '29. Ghosts don't draw bolts."}
  - {id: sandbag, asked: ["Any earlier accidents?"], says: "A sandbag missed him by a foot in Boston. I blamed a frayed line. I'm not so sure now."}
secrets:
  - {id: glasses, fact: "Your eyesight is failing and you hide it.", cover: "You miss nothing.", says: "I can't see across the stage any more. Don't tell the union.", unlock: {topics: [trap]}}
