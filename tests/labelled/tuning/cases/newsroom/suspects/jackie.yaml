name: Jackie Odum
archetype: talented-artist
bio: Crime reporter, the only woman on the floor.
knows:
  - You left a roll of film drying in the darkroom, and it has gone.
testimony:
  - id: t1
    asked: ["Where did you spend the night?"]
    says: Bus station car park, quarter to twelve till one, waiting on a contact who never showed.
  - id: t2
    asked: ["What sort of boss was he?"]
    says: Threw a typewriter at me once. Also the only editor in the north who'd hire me. I adored him.
  - id: t3
    asked: ["When did you last talk to him?"]
    says: Twenty past eleven. He'd been looking at my negatives and he'd gone grey. Said it was one of our own.
  - id: t4
    asked: ["What's the bribes story?"]
    says: Councillor Stobbs took cash to pass rotten concrete for the Moorside flats. Five months' work. Des would never have pulled it.
  - id: t5
    asked: ["Who is your source?"]
    says: Not a chance. I'll go to prison first.
  - id: t6
    asked: ["Your notebook?"]
    says: Pinched from my drawer on Tuesday. It's in shorthand, so it was someone who reads Pitman's.
  - id: t7
    asked: ["Who'd want him dead?"]
    says: Stobbs. But he couldn't get past the front desk, so he's got a friend in here.
  - id: t8
    asked: ["Ask about Norris"]
    says: New Rover, fortnight in Majorca. On a deputy's wage?
  - id: t9
    asked: ["How long have you been on the paper?"]
    says: Four years. Two on weddings, two on crime.
secrets:
  - id: source
    fact: Your source is Stobbs's wife.
    cover: You never name a source.
    says: It's his wife. Leave her out of it.
    unlock: {topics: [t4, t5]}
