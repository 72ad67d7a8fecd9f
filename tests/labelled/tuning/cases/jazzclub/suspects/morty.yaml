name: Morty Feld
archetype: business-partner
guilty: true
bio: Sal's bookkeeper and junior partner. Married to Sal's sister Connie.
testimony:
  - id: alibi
    asked: ["Where were you at one-thirty?"]
    says: At Ruby's diner on Twelfth, from one until after two. Milk toast, for my ulcer. I sat in a back booth, so I doubt the girl would remember.
    claims: [{where: diner, from: "01:00", to: "02:10"}]
    lie: true
    broken_by: [ledger]
    when_broken: All right, I came back. He wanted to go over some figures. It took five minutes.
  - id: partners
    asked: ["How long were you and Sal partners?"]
    says: Nine years, since I married Connie. He had the personality and I had the adding machine. Never a cross word.
  - id: books
    asked: ["How was the club doing?", "Is there a second set of books?"]
    says: Barely breaking even. Television is killing us. There is one set of books and it's correct to the penny.
  - id: safe
    asked: ["Who had the combination to the safe?"]
    says: Sal, and myself, naturally. It held the night's take and the contracts. I couldn't say if anything's gone.
  - id: inherit
    asked: ["Who gets the club now?"]
    says: His eighty percent goes to my wife, as next of kin. There's a small policy, ten thousand. I haven't given it a thought.
  - id: theory
    asked: ["Who do you figure did it?"]
    says: Gangsters, obviously. There was a big black car in the alley. Or that trumpeter, he was shouting about his wages only Monday.
  - id: last_seen
    asked: ["Last time you saw Sal?"]
    says: Twelve-thirty, when I brought in the bar receipts. He was eating a sandwich. He said good night, Morty.
  - id: lorna
    asked: ["What about Miss Devereaux?"]
    says: An expense. Gowns, an apartment, a fur. My wife won't have her name spoken in the house.
  - id: fire
    asked: ["The kitchen fire?"]
    says: Grease, last April. The insurance paid eleven hundred dollars and had no questions.
  - id: gun
    asked: ["Ever seen this gun before?"]
    says: Never. I was 4-F, I wouldn't know which end to hold.
secrets:
  - id: confession
    fact: You shot Sal during the drum solo because he had found out that you were skimming.
    cover: You and Sal never had a cross word.
    says: He was going to give me to the North End boys. His own sister's husband. I paid ten dollars for the drums and I shot him.
    unlock: {broken: [alibi], evidence: [ledger], min_suspicion: 60}
