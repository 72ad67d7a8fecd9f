name: Lieutenant Piers Avenel
archetype: wealthy-heir
bio: Second in command, a baronet's younger son.
knows:
  - You saw a lugger lying off the water gate on two moonless nights.
testimony:
  - id: walk
    asked: ["Give an account of yourself at nine o'clock."]
    says: I was walking in the chapel garden. I decline to say whether I had company.
  - id: pistols
    asked: ["Is this your pistol?"]
    says: It is. I sent the pair down to the stores on Monday for new flints and have not seen them since.
  - id: challenge
    asked: ["Did you not quarrel with the Major at mess?"]
    says: I called him a butcher over the flogging of young Tapp. He promised me a court martial. I should have enjoyed it.
  - id: lady
    asked: ["What is Mrs Thrale to you?"]
    says: A lady whom I esteem, and who deserved better. We read Cowper together.
  - id: debts
    asked: ["Do you gain by his death?", "Your gaming debts"]
    says: I command a wet rock until they send someone else. It will not pay the three hundred guineas I owe at cards.
  - id: flash
    asked: ["Did you remark anything out of the common?"]
    says: The gun seemed to have an echo. A minute after, a stout figure went down the north steps, somewhat lame.
  - id: dinner
    asked: ["When was he last in your sight?"]
    says: He rose from table at half past eight, read a scrap of paper, and called for his cloak.
  - id: murderer
    asked: ["Who shot him, in your judgment?"]
    says: Any of two hundred men had cause. But a private soldier would have used a musket.
secrets:
  - id: tryst
    fact: You were with Mrs Thrale at nine.
    cover: You will not say who was with you.
    says: She was with me. I had asked her to leave him.
    unlock: {topics: [walk, lady]}
