name: Rudi Swanepoel
archetype: business-partner
guilty: true
bio: Bush pilot. Flies in the guests and supplies.
testimony:
  - id: alibi
    asked: ["Where were you at eleven?"]
    says: At the strip, changing a fuel filter. Slept in the plane.
    claims: [{where: airstrip, from: "21:00", to: "23:59"}]
    lie: true
    broken_by: [photo]
    when_broken: He radioed me to come out. He was fine when I left.
  - {id: piet, asked: ["Get on with Piet?"], says: "Ten years, never a bad word. Tough old goat."}
  - {id: last, asked: ["Last saw him when?"], says: "Sundowners, half six. He signed my invoice."}
  - {id: cargo, asked: ["What's in the cooler boxes?", "Your extra flights?"], says: "Fish. I run bream over the border for a mate."}
  - {id: tracks, asked: ["The tyre tracks?"], says: "The old Cruiser stands at the strip with the key in it. Anyone could take it."}
  - {id: who, asked: ["Who shot him?"], says: "Poachers. He'd been sticking his nose in."}
  - {id: debts, asked: ["Money trouble?"], says: "Paid off the Cessna in March. Cash. I'm careful."}
secrets:
  - id: confession
    fact: You fly out rhino horn and shot Piet when he found out.
    says: He had the collar. He was going to the police in the morning.
    unlock: {broken: [alibi], evidence: [collar]}
