name: Darren Garbutt
archetype: wealthy-heir
bio: Edna's nephew and next of kin, a plasterer.
testimony:
  - id: pub
    asked: ["got an alibi?"]
    says: Darts at the Railway, eight till closing. Whole team'll tell you. I was rubbish.
  - id: visit
    asked: ["your last visit"]
    says: Saturday, three till about four. Took her some mint imperials. She was right as rain.
  - id: row
    asked: ["what was the argument about"]
    says: I asked for two grand and she said no. I slammed the door. That's the last thing I did, slam her door.
  - id: inherit
    asked: ["who inherits", "are you in debt"]
    says: Me, what the fees haven't eaten. About thirty thousand. I owe twelve, so yeah, I know how it looks.
  - id: auntie
    asked: ["were you close"]
    says: She half brought me up. Taught me my tables with a ruler.
  - id: moving
    asked: ["was she going to move out"]
    says: She had me get brochures for Sunnybank. Two rooms, her and Stan. Said this place would be shut by Christmas.
  - id: accusation
    asked: ["you did it for the money"]
    says: I faint at needles, mate. Ask my dentist. That's my auntie you're on about.
