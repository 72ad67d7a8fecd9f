name: Sergeant Enoch Tapp
archetype: former-police-officer
bio: Sergeant of the guard that night. His son, a drummer, was flogged last week.
knows:
  - The Quartermaster limps in cold weather.
testimony:
  - id: duty
    asked: ["Where was your post, and who can swear to it?"]
    says: At the gun, sir, on the south battery, with four men. I gave the word to fire.
  - id: body
    asked: ["In what state did you find him?"]
    says: On his back by the sentry box, at ten past, on my rounds. Shot from so close that his cloak was smoking.
  - id: son
    asked: ["Tell me of the flogging."]
    says: A hundred lashes for a lost drumstick, and the boy fifteen. He is on his face in the infirmary yet.
  - id: hate
    asked: ["You bore the Major a grudge?"]
    says: I hated him, sir, and I saluted him. I'd have done both for twenty years more.
  - id: keys
    asked: ["Who came in or out?", "The keys?"]
    says: Nobody passed the gates after sunset. Every key in the fort is signed for in this book.
    grants: [key_book]
  - id: sentry
    asked: ["Why was there no sentry on the north wall?"]
    says: The Major sent him off himself at ten to nine. I watched him go up alone, and that was the last I saw of him living.
  - id: smugglers
    asked: ["Smugglers?"]
    says: They've had good powder lately, the revenue men say. Better than ours.
  - id: name_him
    asked: ["Who do the men say did it?"]
    says: They say whoever it was should have a medal. They don't think it was the Lieutenant.
