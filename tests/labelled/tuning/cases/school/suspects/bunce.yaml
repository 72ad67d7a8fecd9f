name: Alf Bunce
archetype: former-police-officer
bio: Night porter and keeper of the keys. He found the body.
knows:
  - A man in a check suit has called twice for Mr Fenwick.
  - The boys get out by the coal hole.
testimony:
  - id: rounds
    asked: [What were your movements last night?]
    says: Did me round at ten, sir, then sat in the lodge with the wireless. Might have rested me eyes. When the bell went I stood by the gate for the engine, only it never come.
  - id: finding
    asked: [Tell me how you found the body.]
    says: Six o'clock, going to ring the rising bell. He was on his face at the bottom of the steps, stone cold, specs still on. I put me coat over him and fetched Matron.
  - id: keys
    asked: [Who has a key to the tower?]
    says: Me, the bursar and the Head. And there's a spare in the boathouse, on account of the regatta flags being kept up there.
  - id: gates
    asked: [Could anyone have got in from outside?, Any strangers about?]
    says: Gates was chained at nine and there's glass on the wall. Nobody come in last night. No tramp, whatever the Head says.
  - id: last_saw
    asked: [When did you last see Mr Aldous alive?]
    says: Twenty past ten, crossing to the tower with his torch. He kept the old receipts up there. Said he was expecting a gentleman.
  - id: sack
    asked: [Was he going to dismiss you?]
    says: He give me notice every Christmas for eleven years. Never meant it. He'd have had to pay a new man more.
  - id: ghost
    asked: ["The Grey Boy?"]
    says: Supposed to walk the tower before a death. It's the seniors with a sheet, going up for a smoke.
