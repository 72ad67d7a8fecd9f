name: Nettie Sorensen
archetype: loyal-butler
bio: The telegraph operator, nineteen. Teague's niece and ward.
testimony:
  - id: t1
    asked: [Where were you when your uncle was shot?]
    says: Watching the fireworks from the depot roof. By myself. Mostly.
  - id: t2
    asked: [You found him?]
    says: I took his coffee over at six on Sunday. The door was on the latch and he was across the desk with the pen still in his hand. The stove was full of burnt paper.
  - id: t3
    asked: [Did he send any wires lately?]
    says: It's against company rules to tell. One, on Friday, to the Marshal at Tucson. I kept the copy in my shoe.
    grants: [telegram]
  - id: t4
    asked: [What kind of man was he?]
    says: Strict, and honest to the grain. He took me in when the fever got Mama. He once rode twelve miles to give back a dollar.
  - id: t5
    asked: [Did he leave you anything?]
    says: The house and nine hundred dollars, when I'm twenty-one. It's all in Mr Crane's bank.
  - id: t6
    asked: [Are you courting the deputy?]
    says: Wade has walked me home from church. Uncle said he was a gambler and forbade it, and we had words about that on Thursday.
  - id: t7
    asked: [Who cut the line?]
    says: It went dead Saturday noon, so no answer could come. Folks say Apaches, but it was snipped with pliers right behind the depot.
secrets:
  - id: elope
    fact: You were on the roof with Wade, planning to elope.
    says: Wade was with me. We meant to take Tuesday's stage and be married.
    unlock: {topics: [t1, t6]}
