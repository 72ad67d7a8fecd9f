name: Priya Raghunath
archetype: loyal-butler
bio: Receptionist at the surgery and the club's treasurer. The newest member.
testimony:
  - {id: alibi, asked: ["What were you doing from nine o'clock?"], says: Cutting the lemon drizzle in the kitchen. Gillian was with me for the first five minutes.}
  - {id: body, asked: ["You found her?"], says: I took her a slice at twenty past. She was in the wicker chair with pages all over the floor. I screamed.}
  - {id: about, asked: ["Why did you join the club?"], says: We moved here in January and I knew nobody. I do mornings on the desk at the surgery.}
  - {id: maureen, asked: ["How was Maureen with you?"], says: "Kind, in a bossy way. She asked a lot about old prescriptions."}
  - {id: meeting, asked: ["What happened at the meeting?"], says: We were meant to do Rebecca. Instead she announced her novel and read out the contents page. Dead silence.}
  - {id: kitty, asked: ["The club's money?"], says: Three hundred pounds for the Haworth trip. It's all accounted for. Nearly all.}
  - {id: odd, asked: ["Anything odd that evening?"], says: The downstairs tap ran for ages at about quarter past.}
  - {id: doctor, asked: ["Was Dr Prewitt on call?"], says: "He shouldn't have been. I can print you the log.", grants: [call_log]}
secrets:
  - {id: borrowed, fact: You borrowed eighty pounds from the kitty., says: It was for school shoes. I was going to put it back., unlock: {topics: [kitty]}}
