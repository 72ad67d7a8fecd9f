name: Keith Charlton
archetype: wealthy-heir
bio: Dot's son, up from Surrey. Sells hot tubs.
knows:
  - Gail has booked a cruise for February.
testimony:
  - {id: garage, asked: ["What were you doing from three to four?"], says: "In the garage, looking for a snow shovel. All right, smoking. On my own."}
  - {id: mother, asked: ["Tell me about your mother."], says: "Sharp as a tack, tight as a drum. We got on best by phone."}
  - {id: row, asked: ["The row on Christmas Eve?"], says: "I asked for thirty grand for the business. She laughed till she needed her inhaler."}
  - {id: will, asked: ["What's in the will?"], says: "Half each, me and Gail, about three million all told. Unless she changed it again."}
  - {id: last, asked: ["Last time you saw her alive?"], says: "Leaving the table in her paper hat. Ten to three."}
  - {id: snow, asked: ["Could someone have come in from outside?"], says: "Not a footprint on the patio, and that door's frozen shut."}
  - {id: stan, asked: ["Ask about Stan"], says: "Gold digger in a cardigan. If you want my pick, it's him."}
