name: Lucien Faure
archetype: loyal-butler
guilty: true
bio: Sommelier and floor manager.
knows:
  - You overheard Gia on the phone with a divorce lawyer.
testimony:
  - id: after_close
    asked: ["What did you do after closing?"]
    says: I cashed out, left at midnight and rode home. I was in my bath by twelve twenty. I live alone.
    claims: [{where: apartment, from: "00:20", to: "07:00"}]
    lie: true
    broken_by: [photo]
    when_broken: I came back for my scarf. I did not go past the coat rack.
  - id: wine
    asked: ["What's with the Barolo?", "Is the wine fake?"]
    says: If it is counterfeit then the importer has robbed us. A bottle breaks in a kitchen every night.
  - id: chef
    asked: ["How were things between you and Chef?"]
    says: Correct. Eight years, he kept to his side of the pass and I to mine.
  - id: goodbye
    asked: ["Was he alive when you left?"]
    says: Very much. At midnight he was alone at the pass, writing the fish order.
  - id: finger
    asked: ["If you had to name someone?"]
    says: Noor. She wanted his kitchen and she has a temper like a fryer.
  - id: tips
    asked: ["The missing tips"]
    says: A software error. The servers have been made whole.
  - id: odd
    asked: ["Anything unusual during service?"]
    says: Table nine sent back a bottle, and Chef insisted on tasting it himself. Otherwise, ninety covers, no drama.
  - id: cv
    asked: ["What's your background?"]
    says: Lyon, then London, then here. I buy the wine and I run the room.
secrets:
  - id: confession
    fact: You hit Matteo and shut him in after he caught you refilling rare bottles.
    cover: The cellar is honest.
    says: One sip and he knew. I hit him, and then I just closed the door.
    unlock: {broken: [after_close]}
