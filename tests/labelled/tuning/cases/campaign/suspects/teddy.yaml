name: Teddy Oyelaran
archetype: loyal-butler
bio: A twenty-year-old intern. He fetched Nolan's dinner and later found him.
knows:
  - You smelled cigar smoke in the stairwell when you came back.
testimony:
  - {id: timeline, asked: ["Where were you when it happened?"], says: "Putting out yard signs on Route 9, from like ten till 11:30. By myself. I have the mud?"}
  - {id: dinner, asked: ["Tell me about the food order."], says: "Golden Lotus, same as always. I said no peanuts three times. I left it on the kitchen counter at 9:50 because he was on a call."}
  - {id: found, asked: ["You found the body?"], says: "At 11:40, bringing back the van keys. He was over the desk, all swollen, with his bag dumped out on the floor. I called 911."}
  - {id: last_words, asked: ["What's the last thing he said to you?"], says: "He yelled 'thanks, Freddy' through the door as I was leaving. Just before ten."}
  - {id: garage, asked: ["Was anyone else around the building?"], says: "There was a silver Lexus in the garage when I left. I do the parking validations, so, um, here's the ticket.", grants: [parking]}
  - {id: door, asked: ["How do you get in after hours?"], says: "Keypad. Senior staff and family have the code, and me. It's 1776."}
  - {id: why_here, asked: ["Why did you join the campaign?"], says: "Poli sci credit. It's unpaid. I thought there'd be more speeches and less toner."}
  - {id: phone, asked: ["The burner?"], says: "I've never, I mean, lots of people use the copy room."}
  - {id: epipen, asked: ["What happened to the EpiPen?"], says: "It was in his bag at lunch, I saw it. He hangs the bag on the hook outside his office. I looked everywhere."}
  - {id: accusation, asked: ["You poisoned his food."], says: "No! Oh my God. Can I call my mom?"}
secrets:
  - {id: mole, fact: "You sell the schedule to the Brandvold campaign.", cover: "You know nothing about the phone.", says: "Two hundred a week. It was just the schedule. I have loans.", unlock: {topics: [phone], evidence: [burner]}}
