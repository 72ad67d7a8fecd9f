name: Marguerite Oyelaran
archetype: business-partner
guilty: true
bio: The producer. Has made six pictures with Dov.
knows:
  - Tuck was fired from another show for drinking.
testimony:
  - id: t1
    asked: ["Where were you during the meal break?"]
    says: Production office, on the phone with the studio, nine to ten. Door shut.
    claims: [{where: office, from: "21:00", to: "22:00"}]
    lie: true
    broken_by: [audio]
    when_broken: I went up for the view of the set. Producers do that.
  - id: t2
    asked: ["You and Dov got along?"]
    says: Twenty years. He set fires, I put them out. Longer than any of his marriages.
  - id: t3
    asked: ["Insurance?", "Who gets paid now he's dead?"]
    says: Standard cast-and-director coverage. It pays the production company, which, yes, is mostly me.
  - id: t4
    asked: ["How bad is the budget?"]
    says: Twelve million over. He built a lighthouse and then decided he hated lighthouses.
  - id: t5
    asked: ["Last time you talked to him?"]
    says: Quarter to nine at the monitors. He asked for five more days and I said I'd see.
  - id: t6
    asked: ["Who'd you put money on?"]
    says: I'd call it negligence and talk to the gaffer. If you want malice, an actor just lost sixty pages.
  - id: t7
    asked: ["Ask about Saskia"]
    says: Gorgeous, expensive, late. She'd kill for a close-up but she wouldn't climb a ladder for one.
  - id: t8
    asked: ["What happens to the movie?"]
    says: We shut down. Nobody else could make sense of the footage.
  - id: t9
    asked: ["Notice anything off last night?"]
    says: I heard the crash from across the lot like everyone else. Before that, nothing.
secrets:
  - id: confession
    fact: You dropped the rig to collect the insurance.
    cover: It was an accident.
    says: I mortgaged my house for that lighthouse. And he wanted five more days.
    unlock: {broken: [t1]}
