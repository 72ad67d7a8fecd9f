name: Norris Blenkin
archetype: business-partner
guilty: true
bio: Deputy editor, twice passed over.
testimony:
  - id: t1
    asked: ["Where were you at midnight?"]
    says: Over the road in the Grapes, half eleven till gone half twelve. On my own.
    claims: [{where: pub, from: "23:30", to: "23:59"}]
    lie: true
    broken_by: [chit]
    when_broken: So I came back early. It's a newspaper, people do.
  - id: t2
    asked: ["You and Garrity?"]
    says: We started as copy boys together. He got the chair, I got the ulcer. We rubbed along.
  - id: t3
    asked: ["Last time you saw him alive?"]
    says: Eleven, when he passed the pages. He was eating a pork pie.
  - id: t4
    asked: ["Why was the front page pulled?"]
    says: Desmond's decision. The lawyers had the wind up about libel.
  - id: t5
    asked: ["Did he have enemies?"]
    says: Everyone he ever printed. Try the machine room, they've been threatening him for weeks.
  - id: t6
    asked: ["Who gets his job?"]
    says: I'm acting editor. It's eight hundred a year more, hardly worth a murder.
  - id: t7
    asked: ["Ask about Jackie"]
    says: Keen. Too keen. Doesn't check her facts.
  - id: t8
    asked: ["The darkroom key?"]
    says: Hangs on a nail by the picture desk. Anyone could take it.
  - id: t9
    asked: ["Do you know the councillor?"]
    says: Councillor Stobbs? I've met him at the Rotary. No more than that.
secrets:
  - id: confession
    fact: You were on Stobbs's payroll and stabbed Garrity when he found you in a photograph.
    cover: You hardly know Stobbs.
    says: I was in the photograph, taking the envelope. He was going to run it across five columns.
    unlock: {broken: [t1], evidence: [chit]}
