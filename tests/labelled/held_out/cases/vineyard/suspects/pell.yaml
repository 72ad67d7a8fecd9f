name: Edmund Pell
archetype: business-partner
guilty: true
bio: An English wine merchant, staying as a guest. Has bought the estate's wine since the war.
testimony:
  - id: bed
    asked: ["Where did you go after the supper?"]
    says: Straight up to bed at half past ten, with a detective novel. I never stirred until the shouting began. One isn't built for peasant revels.
    claims: [{where: guest-room, from: "22:30", to: "23:59"}]
    lie: true
    broken_by: [slippers]
    when_broken: I may have crossed the yard. The sanitary arrangements are out of doors, you know.
  - id: dealings
    asked: ["What was your business with Ferrand?", "How long had you known him?"]
    says: I was billeted here in 'seventeen and have shipped his wine ever since. A dear old tyrant. We did it all on a handshake, and his death is a great loss to my firm.
  - id: bottles
    asked: ["How is it that you sell more Clos Ferrand than the vineyard produces?"]
    says: Old stock, my dear sir. One holds back in the fat years and releases in the lean. It always looks odd to the layman.
  - id: deed
    asked: ["This deed of sale?"]
    says: Mine, I confess. I offered ninety thousand francs for the top parcel, and I fancy he was coming round.
  - id: cigar
    asked: ["Do you smoke cigars?"]
    says: Havanas. I handed round a whole box at supper, so half the parish was smoking them.
  - id: suspicions
    asked: ["Whom do you suspect?"]
    says: I should look among the pickers. That Portuguese fellow shook his fist at him on Friday, in front of everybody.
  - id: toast
    asked: ["What did he mean by his toast?"]
    says: Oh, a dig at some neighbour, I imagine. My French goes to pieces after the third glass.
secrets:
  - id: confession
    fact: You pushed Augustin into the vat, drew up the ladder and closed the shutters, because he meant to expose your fraud.
    cover: You were old friends and your trade is honest.
    says: He leaned over to make me smell it. Honest wine, he said. It would have been prison, you see. It wanted only the smallest push.
    unlock: {broken: [bed], evidence: [waybill], min_suspicion: 60}
