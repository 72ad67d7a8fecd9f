name: Dot Higgins
archetype: loyal-butler
bio: Runs the farm shop. Runner-up in the sponge class eleven years in a row.
knows:
  - You saw Giles measuring Marjorie's garden with a man in a suit.
  - The dog show was put back to half past two because of a loose ferret.
testimony:
  - id: cake
    asked: [What went into your sponge?]
    says: Eggs, butter, sugar, flour and my own raspberry jam, and not a nut within a mile. I handed it in at ten and never touched it after.
  - id: whereabouts
    asked: [Where were you between one and two?]
    says: On the urn in the tea tent, dear, with Pam and both Margarets. I didn't even get to the lavatory.
  - id: feud
    asked: [You must have resented always coming second.]
    says: She called my crumb "municipal". In the parish magazine! We had words at the gate on Saturday morning. But I wanted to beat her, and now I never shall.
  - id: oil
    asked: [Do you sell walnut oil?]
    says: One bottle all summer, and that was Thursday, when my Saturday girl was covering. Wait, it'll be on the spike. There.
    grants: [receipt]
  - id: vicar
    asked: [What about the vicar?]
    says: Sweet man, frightened of everything. Marjorie had asked to see the roof fund books and he's been the colour of lard ever since.
  - id: fenella
    asked: [Tell me about Fenella]
    says: Poor mouse. She brought a lemon tart to the harvest supper once, best I ever ate, and Marjorie didn't speak to her for a week.
  - id: giles
    asked: [And the nephew?]
    says: Turns up when he's short. He owes me for a ham.
  - id: numbers
    asked: [Who knew which cake was yours?]
    says: It's meant to be secret, only numbers. But I always use Mother's willow pattern plate, so everyone.
  - id: suspect
    asked: [Who do you suspect?]
    says: I don't like to say. But follow the cottage, that's all, and ask who's wearing red trousers he can't pay for.
  - id: cat
    asked: [What will happen to her cat?]
    says: I've got Battenberg at mine for now. He's been sick in the trug.
