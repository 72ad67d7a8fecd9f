name: Stan Wojcik
archetype: former-police-officer
bio: Dot's gentleman friend from the bowls club. His first Christmas with the family.
testimony:
  - {id: telly, asked: ["And yourself, between three and four?"], says: "Front room, the King's speech and then the film. The lass joined me halfway."}
  - {id: courting, asked: ["How did you meet Dot?"], says: "At bowls, two summers ago. She cheated. I've not been so happy since my wife passed."}
  - {id: about, asked: ["Who are you, exactly?"], says: "Seventy-nine, widower, thirty years a bus inspector in Blyth."}
  - {id: ring, asked: ["Were you going to marry?"], says: "I asked her that morning and she said go on then. We hadn't told them."}
  - {id: money, asked: ["After her money, were you?"], says: "I've a pension and a bungalow. I'm not in the will and I asked not to be."}
  - {id: worried, asked: ["Was something on her mind?"], says: "She'd been low for a fortnight. Said it's worse when it's your own."}
  - {id: heard, asked: ["Hear anything?"], says: "The conservatory door squeaked about twenty past three. Slippers, not shoes."}
  - {id: last_words, asked: ["The last thing she said to you?"], says: "'Wake me for the fireworks, Stanley.' In the hall, just before three."}
  - {id: suspect, asked: ["Who's your suspect?"], says: "It's not a guest's place to say. One of her own."}
secrets:
  - id: typed
    fact: You typed the cracker slips for Dot.
    says: I typed those slips. She wouldn't say who she meant.
    unlock: {evidence: [cracker]}
