name: Hal Brannigan
archetype: former-police-officer
bio: Ex-vice cop, now the doorman and bouncer.
knows:
  - You never saw Morty leave by the front door.
  - Sal had asked Hal to stay late, because somebody might need throwing out.
  - The hat-check girl, Dolly, left to marry a dentist.
testimony:
  - id: alibi
    asked: ["Where were you between one and two?"]
    says: Front door, same as always. Poured a couple of drunks into cabs. The hackies on the stand will tell you.
  - id: body
    asked: ["You found the body?"]
    says: Two sharp, when I took him the keys. Face down on the blotter, one in the chest, feathers all over. Safe wide open with the cash still in it. I touched the phone and nothing else.
  - id: gun
    asked: ["Whose gun is it?"]
    says: Sal's own. I got it for him in '51. He kept it in the desk, and whoever used it knew enough to shoot through a pillow but not enough to lose it in the river.
  - id: envelopes
    asked: ["What's in the Friday envelopes, and who's in the Packard?"]
    says: Two hundred a week for the North End boys. I walked it out to the car at twelve-fifteen and they drove off happy. You don't shoot a cow that's giving milk.
  - id: force
    asked: ["Why'd you leave the force?"]
    says: Eighteen years in vice, then a grand jury needed somebody. Sal was the only one who'd hire me. I owed him for that.
  - id: doors
    asked: ["Could anyone have got in the back way?"]
    says: Alley door locks itself. Two keys, Sal's and Feld's. No stranger came past me after one.
  - id: others
    asked: ["What do you make of the others?"]
    says: The canary's tougher than she looks. The horn player's all talk. Feld sweats in November, and I always wondered why.
  - id: mood
    asked: ["Was Sal worried about anything lately?"]
    says: Sore, more like. Two weeks he'd been counting heads at the door himself and writing it down. Full house every night and no dough, he kept saying.
secrets:
  - id: informer
    fact: You have been passing the names of Sal's visitors to the district attorney.
    says: I was feeding the D.A. They said I might get my pension back.
    unlock: {topics: [force, envelopes], min_suspicion: 40}
