name: Tuck Brannigan
archetype: former-police-officer
bio: The gaffer, in charge of the lights. Thirty years in the union.
testimony:
  - id: t1
    asked: ["Where were you when the rig came down?"]
    says: In line at catering with six of my guys. Taco night. Ask any of them.
  - id: t2
    asked: ["Could it have been an accident?", "The safety cable"]
    says: No. I clipped that cable myself at six and signed for it. You have to unscrew the gate and then pull the pin on the hoist. A kid could do it, but not by mistake.
  - id: t3
    asked: ["Who can get up on the catwalk?"]
    says: There's a gate with a keypad. My crew has the code, and so does the production office.
  - id: t4
    asked: ["What was Dov like?"]
    says: A screamer. Threw a bagel at me once. But he knew light, and he knew my kids' names.
  - id: t5
    asked: ["Are you drinking again?"]
    says: Four years sober. I'll pee in any cup you've got.
  - id: t6
    asked: ["See anybody hanging around?"]
    says: The side door of the stage was propped open with a sandbag at ten past nine. Wasn't us.
  - id: t7
    asked: ["Thoughts on the producer"]
    says: Marguerite's bounced two payrolls. Last week she had me walk her through the hoists, said it was for the safety report.
secrets:
  - id: skipped
    fact: You skipped Monday's rig inspection.
    cover: Your paperwork is perfect.
    says: I signed Monday's sheet without going up. Only Monday.
    unlock: {min_suspicion: 50}
