name: Annelie Marchetti
archetype: wealthy-heir
bio: Piet's second wife. Does the camp's books.
testimony:
  - {id: where, asked: ["Your movements after supper?"], says: "Office till ten, then bed. Alone, as usual."}
  - {id: marriage, asked: ["How was the marriage?"], says: "Tired. I wanted Cape Town and he wanted elephants."}
  - {id: last_seen, asked: ["When did he leave camp?"], says: "I saw him go at half past nine with a flask. He said he was meeting someone."}
  - {id: money, asked: ["Who gets the camp?"], says: "I do, with the overdraft. There's a life policy, two million pula."}
  - {id: offer, asked: ["The offer from the hotel group?"], says: "A very good one. He tore it up and we had a row on Sunday."}
  - {id: enemies, asked: ["Anyone with a grudge?"], says: "Every poacher from here to Angola. And the cattle farmers."}
  - {id: kagiso, asked: ["Do you trust Kagiso?"], says: "Completely. He was more of a son to Piet than an employee."}
  - {id: guest, asked: ["The photographer?"], says: "Ms Lindqvist asks a lot of questions for someone who likes birds."}
