name: Piers Maltravers
archetype: wealthy-heir
bio: The proprietor's son.
testimony:
  - id: t1
    asked: ["And you were where, sir?"]
    says: Boardroom sofa, from ten. With Miss Lamb from classifieds, if you must know.
  - id: t2
    asked: ["Did you quarrel with him?"]
    says: On Monday, about the cuts. He called me a haircut with a trust fund.
  - id: t3
    asked: ["Hear anything?"]
    says: A bump below, about midnight. Then the back stairs door. No lift.
  - id: t4
    asked: ["Is the paper in money trouble?", "Redundancies?"]
    says: Losing four thousand a week. Father wants sixty men gone by Christmas.
  - id: t5
    asked: ["What exactly do you do here?"]
    says: I'm learning the business. Chiefly I sign things.
  - id: t6
    asked: ["The councillor's phone call"]
    says: Stobbs rang me at nine to get the story stopped. I said Garrity never listened to me. He said he'd try someone else.
  - id: t7
    asked: ["Any idea who did it?"]
    says: Some Trotskyist from the basement, one assumes.
