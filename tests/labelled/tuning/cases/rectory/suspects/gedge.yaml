name: Horace Gedge
archetype: business-partner
guilty: true
bio: Churchwarden and corn merchant. Treasurer of the bell fund.
knows:
  - The Canon never latched the study window.
testimony:
  - id: saturday
    asked: ["How did you pass Saturday evening?"]
    says: I was at Glebe Farm from seven, casting up my barley accounts. Mrs Gedge is at her sister's in Cromer, so I dined alone on cold mutton. The motor never left the shed. I was in bed by half past ten.
    claims: [{where: farm, from: "19:00", to: "23:00"}]
    lie: true
    broken_by: [glove]
    when_broken: I came over at nine with some papers, thought better of it and went home.
  - id: canon
    asked: ["How did you stand with the Canon?"]
    says: Eighteen years I was his warden, and we had our differences over pew rents and nothing else. He was a scholar, and stubborn as a gatepost. He had grown very short with everybody since Michaelmas. I put it down to his liver.
  - id: last_meeting
    asked: ["When did you last set eyes on him?"]
    says: Saturday at about four, in the nave, while the women were putting up the marrows. He asked me to bring the account books on Monday. I said certainly. He walked off towards his hives.
  - id: bell_fund
    asked: ["Tell me about the bell fund."]
    says: Four hundred and twelve pounds, raised over six years to recast the tenor. It lies at Barclays in Fakenham. Cheques need only my signature, for convenience. The books are at home and in perfect order.
  - id: yew
    asked: ["Who cut the yew?", "Are these your shears?"]
    says: The shears belong to the parish and hang on a nail in the vestry. Anybody may take them. The yew by the lych gate was clipped on Friday, because it was catching ladies' hats. I ordered it done, and the sexton burnt the clippings.
  - id: suspicions
    asked: ["Whom do you suspect?"]
    says: I'd look at the curate, Mr Quill, who was about to be sent packing for his Romish ways. Then the niece comes into the money, and she's a very modern young woman. And Mrs Oddy has the handling of everything he ate and drank. I accuse nobody.
  - id: sermon
    asked: ["What do you make of his sermon?"]
    says: The unjust steward, Luke sixteen. An odd choice for harvest, I grant you. He liked to make the congregation squirm, but I don't suppose he meant anyone in particular.
  - id: accusation
    asked: ["You killed him."]
    says: I sit on the bench, sir. I dine with your Chief Constable. Repeat that outside this room and I'll have you for slander.
secrets:
  - id: confession
    fact: You spent the bell fund and put yew in the Canon's gin before he could denounce you.
    says: He meant to name me from the pulpit. I went in by the window while he was at supper.
    unlock: {broken: [saturday], evidence: [bank_letter]}
