name: Jabez Noakes
archetype: former-police-officer
bio: Night watchman, an old soldier. He raised the alarm.
knows:
  - The back stairs lead from the boardroom straight to the Egyptian Hall.
testimony:
  - {id: rounds, asked: ["Where were you while the gentlemen dined?"], says: "In my lodge, sir. I go round at nine and at eleven, and between times I mind the front door."}
  - {id: discovery, asked: ["Describe how you came upon the body."], says: "Seven this morning I see the lid's down that's always up, and a bit of coat tail sticking out. I wound it up. He'd been scratching at it, sir."}
  - {id: doors, asked: ["Could a stranger have got in?"], says: "No, sir. Bolted at eight and bars on every window. The only keys are mine, the Keeper's and the chairman's."}
  - {id: picked_up, asked: ["Did you observe anything out of the common?"], says: "Only this glove, on the back stairs at my eleven o'clock round. I put it by for lost property.", grants: [glove]}
  - {id: keeper, asked: ["Was he a good master?"], says: "Sharp, but he sent a goose every Christmas, and a doctor when my wife was took bad."}
  - {id: comings, asked: ["Who left the building, and when?"], says: "Mr Bellandi at eight, Miss Quill half past ten, the trustees at midnight. His lordship had his hands in his pockets."}
  - {id: curse, asked: ["Do you believe in the mummy's curse?"], says: "I don't go in that hall more than I must. But I never knew a ghost use an oil can."}
  - {id: notion, asked: ["Have you any notion who is responsible?"], says: "I've a pension to think of, sir. I'd look upstairs sooner than down."}
secrets:
  - {id: asleep, fact: "You slept from half past nine on a bottle of port sent down by the chairman.", cover: "You were alert.", says: "His lordship sent down a bottle and I dropped off for an hour.", unlock: {topics: [rounds], min_suspicion: 50}}
