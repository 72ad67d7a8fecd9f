name: Carla Jimenez
archetype: loyal-butler
bio: Office manager, HR department and Devin's assistant, all in one. First in this morning.
knows:
  - Priya in sales threw up in the ball pit.
testimony:
  - {id: t1, asked: ["Walk me through finding the body."], says: "I came in at six thirty to clean up and the server room was beeping because the door was ajar. He was face down between the racks. I called 911 and didn't touch anything."}
  - {id: t2, asked: ["Where were you after the party?"], says: "I paid the caterers and got an Uber at 12:15. My sister was up with the baby when I got in, ask her."}
  - {id: t3, asked: ["Who had guest badge 07?"], says: "So they're in a bowl at reception, and I'm supposed to write it down. I gave out twelve last night, to the DJ, caterers, the board. Seven never came back."}
  - {id: t4, asked: ["The award"], says: "It lives on the shelf in the hallway, it weighs like six pounds. I did NOT put it in the dishwasher, and I didn't start that cycle."}
  - {id: t5, asked: ["Had Devin been acting differently?"], says: "He cancelled all his podcasts. He was crying in the phone booth Monday, and he asked me what severance for everyone would cost."}
  - {id: t6, asked: ["Are there cameras or any other record of who came and went?"], says: "The cameras are dummies, we cut the subscription. But the garage bills us by license plate. I can print that.", grants: [garage_ticket]}
  - {id: t7, asked: ["Any HR complaints?", "What was he like as a boss?"], says: "He'd text at 3 a.m. and fire people on walks. Five complaints this year, all to me. Then he'd remember your kid's birthday."}
  - {id: t8, asked: ["How was the party?"], says: "Sixty people, tacos on the roof, a DJ. Devin started a toast and just sort of stopped. It had emptied out by midnight."}
  - {id: t9, asked: ["Is the company out of money?"], says: "We have five weeks of payroll. I put the tacos on my own Visa."}
