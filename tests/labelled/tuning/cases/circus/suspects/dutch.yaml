name: Dutch Vandermolen
archetype: former-police-officer
bio: Boss rigger, who also runs the light plant.
knows:
  - Acid takes about three hours to eat through manila rope.
  - You heard Zoltan tell Tull on Monday that he would see him in court.
testimony:
  - {id: t1, asked: ["Where'd you spend the break?"], says: "Cookhouse, with my crew. Eight men watched me eat two plates of beans."}
  - {id: t2, asked: ["Did you check the rigging?"], says: "Four-thirty, every inch, and it was sound. That line was new in July. I ought to have gone up again after supper."}
  - {id: t3, asked: ["What was done to the rope?"], says: "Acid, not a knife. You wouldn't need to climb, either. The bar's let down to the ground between shows."}
  - {id: t4, asked: ["Why didn't the net hold?"], says: "Two corner hitches were retied to slip. Old-fashioned knot. Nobody under fifty ties it."}
  - {id: t5, asked: ["Anything gone missing?", "Who keeps acid on the lot?"], says: "I do, for the batteries. A jar walked off yesterday. My boy found it under the ticket wagon this morning, and you can have it.", grants: [jar]}
  - {id: t6, asked: ["Your opinion of the dead man?"], says: "A louse, but a careful louse. Gave me a dollar every Saturday to look after his gear."}
  - {id: t7, asked: ["Last time you saw him?"], says: "Before the show, you mean? Five o'clock, heading into town to send a wire. That's why he skipped his own check."}
  - {id: t8, asked: ["Have you been paid?"], says: "Not since the Fourth of July. Tull told us last week there'd be plenty for everybody by fall."}
  - {id: t9, asked: ["Name your man."], says: "I don't guess. It wasn't Wendell. He can't pull a hitch with that arm."}
