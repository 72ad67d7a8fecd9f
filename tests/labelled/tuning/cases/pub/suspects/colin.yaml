name: Colin Pratley
archetype: former-police-officer
guilty: true
bio: Retired traffic warden and captain of Agatha Quiztie, unbeaten for 41 weeks.
testimony:
  - id: interval
    asked: [Where were you in the interval?]
    says: In the car park, checking the tyre pressures on the Skoda. The full twenty minutes. You can't rush tyres.
    claims: [{where: carpark, from: "21:00", to: "21:20"}]
    lie: true
    broken_by: [doorcam]
    when_broken: I may have been in the gents. It's a prostate matter.
  - id: cheating
    asked: [Have you been cheating at the quiz?, Explain the answer sheet]
    says: How DARE you. I anticipated round five. Barry always does capital cities when he's tired.
  - id: barry
    asked: ["You and Barry?"]
    says: Twenty years I've sat on that stool and he still called me Clive. We had a mutual respect, on my side.
  - id: raffle
    asked: [Who had the lamb?]
    says: I sold the tickets, that's all. The prizes were on the table by the cellar door where anyone could get them. I had my eye on the sausages.
  - id: theory
    asked: [Whodunnit?]
    says: Cherchez la wife. I've seen every Morse twice.
  - id: glove
    asked: [What's wrong with your hand?]
    says: Chilblains. Yes, in June. It runs in the family.
secrets:
  - id: confession
    fact: You were buying the answers. Barry was going to announce it, so you hit him.
    cover: You win fairly.
    says: He was going to read it out over the microphone! That quiz is all I've GOT!
    unlock: {broken: [interval], evidence: [answers]}
