name: Lorna Pruszynski
archetype: business-partner
guilty: true
bio: General manager and Vic's right hand for twenty-two years.
knows:
  - Corvid's auditors were due on Monday morning.
testimony:
  - id: alibi
    asked: ["Where were you at three this morning?"]
    says: Home in bed in Sparks. I clocked out at two, got my car and drove straight there. I live with a cat, so good luck with the witness statement. Security called at ten past four and I came back in.
    lie: true
    broken_by: [valet_ticket]
    when_broken: Fine. I stayed to finish payroll. I knew how it would look.
  - id: vic
    asked: ["How were things between you and Vic?"]
    says: He hired me off the cocktail floor and taught me the business. He was loud, cheap and loyal, and he knew every janitor's birthday. We yelled at each other daily and it never meant a thing. We were never an item, whatever you hear.
  - id: last
    asked: ["Last time you saw him?"]
    says: One forty-five, in his office. He had his shoes off and was eating a shrimp cocktail. We went over the weekend numbers and he said he might sit in on the count. He seemed fine, a little tired.
  - id: sale
    asked: ["What about the sale to Corvid?"]
    says: Thirty-one million, signing Monday. I was against it and told him so. They bring their own management, so I'd have been out with six months' pay. Now it's up to whoever inherits.
  - id: count_room
    asked: ["Who can get into the count room?"]
    says: It takes a card and a six-digit code. Vic, me and Gus have both, and the count team gets let in at four. The door log runs off the same server as the cameras, so that's blank too. Nobody forced anything.
  - id: cash
    asked: ["What happened to the missing money?"]
    says: A hundred and eighty thousand, from the blackjack boxes, in hundreds. That's about four pounds, it would go in a purse. Our books have been clean every year I've kept them. I'd say it was a robbery and Vic walked in on it.
  - id: suspect
    asked: ["Who do you like for this?"]
    says: Desmond Achebe owed us a quarter million and got cut off last night. Vic's daughter Nina gets everything and hasn't had a kind word for him in years. And I'd ask Gus how the head of security loses his cameras.
  - id: accusation
    asked: ["You shot him."]
    says: I gave that man twenty-two years. If you've got a card, turn it over. Otherwise talk to my attorney.
secrets:
  - id: confession
    fact: You skimmed for nine years and shot Vic when he confronted you, then took the cash to fake a robbery.
    says: He put the gun on the table and the real numbers next to it. He should have kept hold of the gun.
    unlock: {broken: [alibi]}
