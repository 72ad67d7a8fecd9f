name: Ida Runningwater
archetype: loyal-butler
bio: Cook and housekeeper at the ranch since Mrs Ketchum died.
knows:
  - You saw Burl washing a shirt at the pump before sunup.
testimony:
  - {id: t1, asked: ["Where were you after supper?"], says: "Dishes, then bread dough, then bed off the kitchen at half past ten."}
  - {id: t2, asked: ["Tell me how you found him."], says: Going for eggs at five. He was face down in the corral. The horse stood way off in the corner.}
  - {id: t3, asked: ["When did he leave the house?"], says: Quarter past ten. Took the lantern. Said he had a man to wait up for.}
  - {id: t4, asked: ["Anything wake you?"], says: "A truck with no lights, then the horse screaming. The dogs never barked."}
  - {id: t5, asked: ["Was something eating him?"], says: All month. He rode out and counted cows three times. Left his tally book in my flour bin., grants: [tally]}
  - {id: t6, asked: ["How long have you been here?"], says: Nineteen years. I cook and wash and I raised that boy.}
  - {id: t7, asked: ["What was Orval like?"], says: Stubborn. Lonesome. Good to animals. He treated me square.}
  - {id: t8, asked: ["Who killed him?"], says: Somebody the dogs know.}
  - {id: t9, asked: ["Burl?"], says: Bought a silver saddle this summer. On ninety a month.}
