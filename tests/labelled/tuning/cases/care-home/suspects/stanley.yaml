name: Stanley Okell
archetype: former-police-officer
bio: Resident in Room 13, aged 91. Edna's gentleman friend.
knows:
  - Edna had written to the care inspectors.
  - You have been charged for haircuts although you are bald.
testimony:
  - id: bed
    asked: ["what were you doing around ten"]
    says: In bed with the boxing on the wireless. It takes two people and a hoist to get me out again.
  - id: courting
    asked: ["you and Edna"]
    says: Two years of crosswords and holding hands. I asked her to marry me at Easter. She said she'd not rush into anything.
  - id: wall
    asked: ["hear anything next door?"]
    says: Her door went about ten. Heels, clip clop. The carers all wear them rubber things.
  - id: my_pen
    asked: ["it's your insulin"]
    says: It's got my name on but I never get to hold it. They keep it locked up and jab me at breakfast.
  - id: sums
    asked: ["what was she writing in the notebook"]
    says: What we'd all been charged against what we'd had. She made it nineteen thousand short.
  - id: nephew
    asked: ["about Darren"]
    says: Turns up when his van needs fixing. Soft, but there's no harm in him.
  - id: reckon
    asked: ["who'd want to hurt her"]
    says: Whoever's had that money. I'd start with them as has the safe.
  - id: life
    asked: ["tell me a bit about you"]
    says: Forty years on the buses in Bolton. Came in here when my legs packed up.
  - id: accusation
    asked: ["did you kill Edna"]
    says: If I could get out of this chair, lad, I'd knock you down.
