name: Grant Whitlock
archetype: wealthy-heir
guilty: true
bio: The candidate's husband and campaign treasurer.
testimony:
  - id: timeline
    asked: ["Where were you from ten to eleven?"]
    says: Hotel bar at the Marriott. Two scotches, watching the coverage. Paid cash, and I doubt anyone noticed me. They never do.
    claims: [{where: hotel, from: "21:45", to: "23:00"}]
    lie: true
    broken_by: [parking]
    when_broken: I swung by to sign checks. He was fine. He was eating.
  - {id: nolan, asked: ["Did you like Prewitt?"], says: "He called me the Accessory. He saw more of my wife than I did. I respected his work."}
  - {id: last_contact, asked: ["When did you see him last?"], says: "Yesterday's noon staff meeting. He asked me for some bank statements and I said Monday."}
  - {id: filing, asked: ["What's in the Q3 filing?"], says: "Four hundred pages of small donations. There's a three hundred thousand dollar consulting line to Larkspur LLC that he misunderstood."}
  - {id: own_money, asked: ["How are your personal finances?"], says: "Comfortable. A marina project is taking longer than hoped."}
  - {id: allergy, asked: ["Who knew about the allergy?"], says: "Everyone. There's a sign on the fridge. He kept the pen in the front pocket of his bag and showed every new hire."}
  - {id: finger, asked: ["If you had to point a finger?"], says: "Someone's been leaking to the other side for weeks. Nolan was closing in. I'd talk to Marisol."}
  - {id: marriage, asked: ["How are things with Dana?"], says: "We're a great team. It says so in the ad."}
  - {id: accusation, asked: ["You killed Nolan."], says: "That's absurd, and three days out it's election interference."}
secrets:
  - {id: confession, fact: "You oiled the noodles and took his EpiPen to hide your embezzlement.", cover: "The books are clean.", says: "He was telling Dana in the morning. I stood in the hall with the pen in my pocket and waited.", unlock: {broken: [timeline]}}
