name: Noriko Hamada
archetype: former-police-officer
bio: A visiting buyer for a Tokyo collector.
testimony:
  - id: friday
    asked: ["Please tell me where you were during the party."]
    says: I was in the hall until half past eight, then I left because of jet lag. I walked to the pier and sat there until half past nine. The harbour master said good evening to me. There was no car at the pier in all that time, and no telephone signal.
  - id: visit
    asked: ["Who are you and why are you here?"]
    says: I authenticate and buy rare whisky for a private client, whom I cannot name. Before that I was eleven years with the customs service. I arrived on Tuesday's ferry to inspect cask 88. I am staying at the hotel.
  - id: murdo
    asked: ["Had you met Mr Gillanders before?"]
    says: Only by letter until this week. I admired him very much, he was a true craftsman. We spoke for the last time at four on Friday, in his office. He apologised to me and said he would put things right after the party.
  - id: test
    asked: ["Is the cask genuine?"]
    says: It is not. I had an advance sample carbon dated in Oxford, and the spirit is younger than 1995. I showed the result to Mr Gillanders, who already suspected. Here is the report.
    grants: [lab_report]
  - id: deposit
    asked: ["How much money is involved?"]
    says: The price was one million two hundred thousand pounds. We paid a deposit of three hundred thousand in May. It went to an account in Jersey, which Mr Gillanders had never heard of. His death makes it harder for us to recover.
  - id: others
    asked: ["Do you have a suspicion?"]
    says: I prefer documents to opinions. Mr Sayle tried three times to stop me from taking a sample. Miss Gillanders has the best nose I have met, and she was honest with me. The old stillman knows more than he says.
  - id: accusation
    asked: ["You killed him for cheating you."]
    says: I understand that you must ask. When I am cheated I use lawyers. He was the one person who wished to repay us.
