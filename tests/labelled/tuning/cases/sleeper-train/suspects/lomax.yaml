name: Gerald Lomax
archetype: business-partner
guilty: true
bio: Reszke's English partner, who keeps the firm's London office.
knows:
  - You saw the Countess weeping on the platform at Vienna.
testimony:
  - id: whereabouts
    asked: ["Kindly account for your movements between midnight and one."]
    says: I sat in the dining car with a cigar and a game of patience until well past one. It never came out.
    claims: [{where: dining-car, from: "23:00", to: "01:15"}]
    lie: true
    broken_by: [dining_bill]
    when_broken: They turned me out, yes. I stood on the end platform and watched it snow.
  - id: partnership
    asked: ["How long had you been associated with the deceased?"]
    says: Eleven years. He found the stones and I found the customers. We were never friends, but we never needed a solicitor.
  - id: last_sight
    asked: ["When did you last see Mr Reszke alive?"]
    says: At dinner. He left before the cheese, about ten, complaining of the draught.
  - id: firm
    asked: ["What becomes of the firm now?", "Who profits by his death?"]
    says: His half passes to me under the deed. It is chiefly overdraft, so you need not look at me like that.
  - id: telegram
    asked: ["What does this telegram mean?"]
    says: Our clerk sent it, I expect. A buyer in Trieste had been grumbling about some emeralds. Anatol laughed and used it as a bookmark.
  - id: necklace
    asked: ["What was in the jewel case?"]
    says: The Orlenko emeralds, nineteen stones. Insured for eight thousand pounds.
  - id: theory
    asked: ["Whom do you suspect?"]
    says: Half the Russians in Europe wished him dead, and one of them is in berth five.
  - id: heard
    asked: ["Did anything disturb you in the night?"]
    says: Only the men shovelling on the line. Snow deadens everything.
  - id: knife
    asked: ["The paper knife?"]
    says: His own. He cut the pages of French novels with it and left it lying about.
secrets:
  - id: confession
    fact: You stabbed Reszke when he found that you had swapped the emeralds for paste.
    cover: The firm's dealings were honest.
    says: He put his glass to them and knew at once. The knife was on the book.
    unlock: {broken: [whereabouts]}
