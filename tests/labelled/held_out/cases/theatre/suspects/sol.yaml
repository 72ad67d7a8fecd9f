name: Sol Brandeis
archetype: business-partner
guilty: true
bio: The producer. Three flops in a row.
knows:
  - Vivian's contract has a clause that frees her if the show closes.
testimony:
  - id: interval
    asked: ["Where were you during the interval?"]
    says: In the lobby, buying drinks for critics. Two hundred people saw me, pick one.
    claims: [{where: lobby, from: "21:05", to: "21:25"}]
    lie: true
    broken_by: [carnation]
    when_broken: So I cut through downstairs. It's a shortcut, I pay the rent on it.
  - {id: insurance, asked: ["Why insure him for so much?"], says: "Every star gets insured. A man of fifty-eight who drinks, the backers insist. It barely covers the scenery."}
  - {id: finances, asked: ["Was the show in trouble?"], says: "Boston was murder, pardon the expression. But we had a nice advance and I don't owe a dime I can't explain."}
  - {id: conrad, asked: ["You and Vale?"], says: "Twenty years. I picked him out of a gutter in Malibu when nobody would return his calls. He was a louse, and I loved him."}
  - {id: blocking, asked: ["Who changed his position in Act Two?", "Green ink?"], says: "I may have said the balcony couldn't see him. I give a hundred notes. Pens, people walk off with."}
  - {id: suspects, asked: ["Who had it in for him?"], says: "Take a number. Ex-wives, bookies, husbands. Me, I'd ask who gets to play the part now."}
  - {id: future, asked: ["Will the show go on?"], says: "Without a name? The closing notice goes up tomorrow. It breaks my heart."}
secrets:
  - {id: confession, fact: "You drew the bolt in the interval for the insurance.", cover: "You were in the lobby and the books are straight.", says: "A leg, I figured. He'd break a leg, we'd close, nobody would ask for the books.", unlock: {broken: [interval], evidence: [iou]}}
