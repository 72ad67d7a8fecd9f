name: Grant Hollis
archetype: wealthy-heir
guilty: true
bio: Lead investor and board chair. Runs Hollis Ventures.
testimony:
  - id: t1
    asked: ["When did you leave the party?"]
    says: Eleven thirty, tops. Drove home, cold plunge, in bed by midnight. My wife's in Aspen so you'll have to take my word.
    claims: [{where: home, from: "00:00", to: "06:00"}]
    lie: true
    broken_by: [garage_ticket]
    when_broken: I sat in the car doing calls with Singapore. Okay?
  - {id: t2, asked: ["The acquisition?", "What do you make from the sale?"], says: "Eighty million, closing Friday. My fund has thirty percent. A dead CEO probably kills it, so I'm the biggest loser here."}
  - {id: t3, asked: ["How did you get along with Devin?"], says: "I wrote his first check. He was like a kid brother. We pushed each other, that's the job."}
  - {id: t4, asked: ["Do you have a badge?"], says: "I don't work here. The front desk hands me a guest one and I toss it somewhere when I go."}
  - {id: t5, asked: ["What was he going to announce at the all hands?"], says: "The deal, I assume. Devin made everything sound like a deathbed confession."}
  - {id: t6, asked: ["Who'd want him dead?"], says: "Look at the cofounder. She got diluted to nothing and she lives in that server room."}
  - {id: t7, asked: ["Are the user numbers real?"], says: "Two million actives. Diligence went through all of it. Next."}
secrets:
  - {id: confession, fact: "You hit Devin with the award to stop him exposing the fake users.", cover: "You left early and the deal was clean.", says: "He was going to torch eighty million to feel better about himself. I just grabbed the thing.", unlock: {broken: [t1]}}
