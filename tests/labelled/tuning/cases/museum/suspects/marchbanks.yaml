name: Lord Marchbanks
archetype: wealthy-heir
guilty: true
bio: Chairman of the trustees and a private collector.
knows:
  - Sir Erasmus had asked to address the trustees after the port.
testimony:
  - id: evening
    asked: ["Would your lordship be so good as to account for the hours between nine and eleven?"]
    says: I presided at dinner in the boardroom and did not quit my chair. Eleven gentlemen and a bishop will tell you so.
    claims: [{where: boardroom, from: "21:00", to: "23:00"}]
    lie: true
    broken_by: [glove]
    when_broken: I withdrew for a quarter of an hour during the bishop's speech. Anybody would.
  - {id: acquaintance, asked: ["How long had you been acquainted with the deceased?"], says: "Thirty years. I paid for his excavations and he was rude to me in his prefaces. We understood one another."}
  - {id: parting, asked: ["At what hour did you last set eyes upon him?"], says: "He left the table after the fish, about ten past nine, muttering that he must fetch something to show us."}
  - {id: collection, asked: ["What of your own collection?"], says: "A few trifles at my house in Wiltshire, all honestly come by. It is not open to the police."}
  - {id: fortune, asked: ["Are your affairs in good order?"], says: "An impertinent question. Everyone lost something in Argentine railways."}
  - {id: suspicion, asked: ["Upon whom does your suspicion fall?"], says: "The Italian, naturally. He has the run of the tackle and the temperament."}
  - {id: curse, asked: ["The curse?"], says: "Twaddle got up by the evening papers. It has doubled the attendance."}
  - {id: scarab, asked: ["Why should he be holding a false scarab?"], says: "I have no notion. They sell such things at the door for sixpence, I believe."}
secrets:
  - {id: confession, fact: "You sold the originals to America and shut Quill in when he found out.", cover: "You know of no forgeries.", says: "Blind as a mole, and he knew it by the weight. He would have said so before the bishop.", unlock: {broken: [evening]}}
