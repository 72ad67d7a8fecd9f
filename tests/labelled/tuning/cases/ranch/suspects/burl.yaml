name: Burl Stroud
archetype: former-police-officer
guilty: true
bio: Foreman of the Lazy K for sixteen years.
testimony:
  - {id: t1, asked: ["Where were you around eleven?"], says: In town at the Stockman's Bar. Drove back past midnight., lie: true, broken_by: [gas_slip], when_broken: So I came home early. Slept in the truck.}
  - {id: t2, asked: ["What kind of boss was he?"], says: Tight and fair. We got along.}
  - {id: t3, asked: ["When'd you last see Orval?"], says: Suppertime. Gave me the next day's orders off the porch.}
  - {id: t4, asked: ["Missing cattle?"], says: Drought takes some. Coyotes take some. I don't know about any forty head.}
  - {id: t5, asked: ["The branding iron?"], says: Hangs in the tack room. No lock on it. We ain't branded since May.}
  - {id: t6, asked: ["Who do you figure did it?"], says: That Etcheverry woman. She'd kill for water.}
  - {id: t7, asked: ["Tell me about the son."], says: Wade's soft. Wants oil money and clean boots.}
secrets:
  - {id: confession, fact: You sold forty of his cattle and killed him when he found out., says: Sixteen years at ninety a month. He was going to jail me over some cows., unlock: {broken: [t1]}}
