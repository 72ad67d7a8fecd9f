name: Walter Haddow
archetype: former-police-officer
guilty: true
bio: >
  A retired police superintendent, an old friend of the victim and treasurer of her Widows'
  Fund. He took charge until the constable came.
background: >
  You served thirty-four years in the county police and retired with a clock and a small
  pension. You treat the detective as a promising junior, and are generous with help. You like
  the case to rest on half past nine, and on Marcus. You never raise your voice if a heavy joke
  will do.
knows:
  - You found Juno's paint box in the boathouse at half past ten last night.
  - You played chess with Richard in the library from a quarter past nine until ten.
  - The oil lamp was burning when the constable arrived.
  - Marcus is in debt to a bookmaker.
temper: {start: 9, gain: 1.1}
memories: [professional-pride, honorary-treasurer]

testimony:
  - id: self
    asked:
      - Who are you?
      - What do you do here?
      - Tell me about yourself.
      - What is your name?
      - What is your job?
      - How long have you been at the house?
      - Introduce yourself, please.
      - Tell me about your police career.
      - How can you afford a Lagonda?
    says:
      COOPERATIVE: >
        Walter Haddow, Superintendent, retired. Thirty-four years in the force, and they gave me
        a clock. I have a cottage down the lane, a motor that I bought with a small legacy, and
        the Widows' Fund to keep me out of mischief. It's your case, of course. But I've had a
        look round, if you care to ask what I found.
      NERVOUS: >
        Haddow, late Superintendent. Thirty-four years in the force. I live quietly, apart from
        the motor, and that was a legacy. It's a curious thing to be on this side of the table.
        The chair is lower.
      DEFENSIVE: >
        Superintendent Haddow, retired. My career is on record, and how I spend my pension is my
        own affair.
      AGGRESSIVE: I was running the force in this county when you were learning to whistle.

  - id: alibi
    asked:
      - Where were you last night?
      - Where were you when she died?
      - What did you do after dinner?
      - Where did you go after dinner?
      - Can anyone vouch for you?
      - What is your alibi?
      - Where were you at nine?
      - Where were you between eight and ten?
      - Account for your movements after dinner.
      - Where were you at the time of the murder?
      - What were you doing at 9pm, or the rest of the evening?
      - Can anyone confirm your whereabouts?
      - Were you really on the terrace?
    raised_by: [sketches]
    says:
      COOPERATIVE: >
        I'll give it to you as a statement. From half past eight until a quarter past nine I was
        on the terrace with my pipe, and never left it. From then until ten I was in the
        library, at chess with Mr Wu. The lantern was lit at half past nine, so it's the chess
        you'll want to underline.
      NERVOUS: >
        On the terrace with my pipe from half past eight until a quarter past nine, then the
        library until ten. Mr Wu is my witness for the chess, and that's the part that counts. I
        shouldn't trouble with the rest.
      DEFENSIVE: >
        Terrace from half past eight, library from a quarter past nine until ten, with a
        witness. You'll not get a tidier alibi.
      AGGRESSIVE: Terrace until a quarter past nine, then chess until ten. It's on record!
    claims:
      - {where: terrace, from: 20:30, to: 21:15}
      - {where: library, from: 21:15, to: 22:00}
    lie: true
    broken_by: [sketches]
    when_broken: >
      She's got the balustrade very well. So I was not on the terrace at nine; I may have
      stepped indoors out of the cold. That gives you opportunity, Detective, which is one leg
      of a case. It won't stand without the time of death, a motive and a witness.

  - id: victim
    asked:
      - Tell me about Vivienne.
      - What was Mrs Chen like?
      - How did you get on with the victim?
      - What was your relationship with her?
      - Did you like her?
      - Did she have any enemies?
      - Did you ever quarrel or argue with her?
      - How long had you been friends?
    says:
      COOPERATIVE: >
        I knew her twenty years. I brought her the news when her husband drowned, and she gave
        me tea and asked if I had far to go. A remarkable woman. She'd have done well in the
        force: she would take a thing on trust for years, and then one day, for no reason, she'd
        check.
      NERVOUS: >
        Twenty years a friend, and never a cross word; you may put that on record. She had been
        a little quiet with me since Christmas, but that was the weather. She had a great sense
        of humour. Very dry.
      DEFENSIVE: >
        We were friends for twenty years. If you have evidence of any quarrel, I should be
        interested to see it.
      AGGRESSIVE: Twenty years her friend. Those are the facts, and you'll not improve them.

  - id: knife
    asked:
      - Tell me about the knife.
      - Do you recognise this knife?
      - Whose knife is it?
      - What do you know about the murder weapon?
      - Who could have taken the carver?
      - Have you seen this blade before?
      - Why is there blood on it?
      - How did the knife get into the study?
    raised_by: [bloody_knife]
    says:
      COOPERATIVE: >
        Household carver, one blow, handle wiped. It was I who suggested that your constable try
        the young man's study, and there it was in the second drawer. I take no pleasure in it.
        But in my experience the evidence is generally just where you'd expect, and it's only in
        novels that this counts against it.
      NERVOUS: >
        One blow, and the handle wiped. I merely suggested that the constable try the study;
        it's ordinary procedure. Anybody would have thought of the second drawer. I shouldn't
        make it more complicated than it is.
      DEFENSIVE: >
        Wiped handle, heir's desk, second drawer. I told the constable where to look. That is
        called procedure, and you're holding it wrongly.
      AGGRESSIVE: It was in the boy's desk! How much evidence do you need?

  - id: dinner
    asked:
      - What happened at dinner?
      - What did she say at dinner?
      - Who was robbing her?
      - Who is the thief?
      - Were you stealing from her?
      - Who had to own up by breakfast?
      - Tell me about her announcement at the table.
      - Was there an argument at supper?
    says:
      COOPERATIVE: >
        At about ten to eight she stated that a person present had been robbing her, and had
        until breakfast to own up. I observed the table, from habit, and I never saw four
        guiltier faces outside a magistrates' court. I'd have advised against it. Never tell a
        suspect how long he has got; it's bad procedure.
      NERVOUS: >
        She said somebody was robbing her and had until breakfast. No name was given, I'm quite
        clear on that. I was there purely as a witness. It was a foolish thing to do, giving a
        person all night.
      DEFENSIVE: >
        She alleged theft by a person unnamed. Four people looked guilty. I have put all that in
        my statement.
      AGGRESSIVE: She named nobody. That's a fact, and you can't hang a hat on it.

  - id: will
    asked:
      - Who inherits?
      - Tell me about the will.
      - What did she leave you in her will?
      - What do you gain from her death?
      - Who gets her money?
      - Did you expect a legacy or an inheritance?
      - Did you have a motive?
      - Who benefits?
    raised_by: [last_will]
    says:
      COOPERATIVE: >
        Always ask who benefits; it's the first thing they teach you in the force. The boy gets
        the house, the brother gets the business, the butler two thousand and the painter her
        gallery. I get the barometer in the hall. It has been stuck at Change since the General
        Strike, so you may draw your own conclusions.
      NERVOUS: >
        I'm left a barometer. That's on record, you can read it yourself. The other four all do
        very nicely. I gain nothing whatever by the will, and I can't see where else you would
        look for a motive.
      DEFENSIVE: >
        Four people get fortunes and I get a barometer. Follow the evidence, Detective; it isn't
        pointing at me.
      AGGRESSIVE: I get a barometer! Take that evidence to a jury and see.

  - id: others
    asked:
      - Who do you suspect?
      - Who killed her?
      - Who killed Vivienne?
      - Who do you think did it?
      - Which of the other guests is the murderer?
      - Tell me about Marcus.
      - Tell me about Eleanor Price, the butler.
      - Tell me about Richard Wu.
      - Tell me about Juno Farrow, the artist.
      - Did she have enemies?
    says:
      COOPERATIVE: >
        Between colleagues, it's young Marcus: debts, expectations and the knife. Wu wanted the
        business and Price has her legacy, so keep them warm. And Miss Farrow is not being
        frank. I found her paint box in the boathouse at half past ten last night, still wet.
        Take it as evidence, and ask about her headache.
      NERVOUS: >
        Marcus, on the facts, though Wu and Price both profit. And look at Miss Farrow. I found
        her paint box in the boathouse last night, still wet. Here, have it. There's plenty to
        keep you busy with those four.
      DEFENSIVE: >
        Marcus first, then Wu, then Price. And here is Miss Farrow's paint box, found wet in the
        boathouse. That's evidence. Use it.
      AGGRESSIVE: >
        Try Marcus! Or Farrow, whose paint box was in the boathouse. There's your evidence!
    grants: [paint_box]

  - id: lantern
    asked:
      - Tell me about the lantern.
      - When was the lamp lit?
      - Who lit the lantern?
      - When did she die?
      - What was the time of death?
      - Was she alive at half past nine?
      - Did you see the light in the tower?
      - How does the lamp work?
      - Did you know about the timer, or time switch?
    raised_by: [fitters_docket]
    says:
      COOPERATIVE: >
        There's your timeline, ready made. It's an oil lamp, and there is no way of lighting it
        but by hand. She did so at half past nine; I saw it from the library and remarked on it
        to Mr Wu. So she died between then and ten. I wish I'd had a few cases so obliging.
      NERVOUS: >
        Half past nine, by her own hand. There's no other way to light it. I saw it myself and I
        have a witness. That is the one fixed point in the case, and I wouldn't go disturbing
        it.
      DEFENSIVE: >
        It can only be lit by hand, and it was lit at half past nine. She was alive then. The
        timeline is closed.
      AGGRESSIVE: Lit by hand at half past nine! There's no other way. Learn your facts!
    lie: true
    broken_by: [fitters_docket]
    when_broken: >
      That is my signature. I happened to be here when the man called, and I'd forgotten he
      showed me the dial. So the lamp could light itself, and she may have died at nine. There
      goes the timeline. It's nicely done, but knowing when isn't knowing who. For that you want
      opportunity, motive and a witness too.

  - id: noticed
    asked:
      - Did you see or hear anything?
      - What did you see?
      - What did you hear?
      - Did you notice anything unusual?
      - Have you found anything?
      - Was there anything strange, odd or suspicious last night?
      - Did you see anyone on the stairs?
      - Have you any clues for me?
    says:
      COOPERATIVE: >
        I took a turn round the grounds at half past ten, as a matter of procedure, and found
        this in the boathouse. Miss Farrow's paint box, with the colours still wet and a candle
        end beside it. She'll tell you that she was lying down with a headache. Let her say so
        first, and then show it to her.
      NERVOUS: >
        I did find something. Miss Farrow's paint box, in the boathouse, still wet at half past
        ten. You had better take it as evidence. I can't think what she was doing there, but it
        ought to occupy you.
      DEFENSIVE: >
        I found Miss Farrow's paint box in the boathouse, still wet. Take it. I seem to be
        collecting all your evidence for you.
      AGGRESSIVE: Farrow's paint box, in the boathouse, wet. Take your evidence and bother her!
    grants: [paint_box]

  - id: body
    asked:
      - Who found the body?
      - Tell me about the murder.
      - What happened at ten o'clock?
      - Describe the scene of the crime.
      - Did anyone touch the body?
      - Who discovered her?
      - Who called the police?
      - Why did you borrow matches?
      - Why did you stay alone in the tower?
    says:
      COOPERATIVE: >
        Price found her at ten and I was up those stairs within the minute. I cleared the room
        and remained alone with the deceased until the constable came, which is correct
        procedure. I touched nothing. I borrowed some matches for my pipe. Your man will confirm
        that the oil lamp was burning nicely when he arrived.
      NERVOUS: >
        Price found her at ten. I sent everybody down and stayed, alone, for twenty minutes.
        It's procedure; somebody must. The matches were for my pipe. The oil lamp was burning
        when the constable came, he'll tell you so.
      DEFENSIVE: >
        Price found her at ten. I secured the room, alone, and smoked a pipe. That is procedure,
        as you should know.
      AGGRESSIVE: I secured the scene by proper procedure. Somebody had to, before you came!

  - id: fund
    asked:
      - Tell me about the Widows' Fund.
      - Who runs the charity?
      - Who is the treasurer?
      - Who are the widows?
      - What do you know about the hams?
      - Who pays the lifeboat pensions?
      - Is money missing from the Fund?
      - You stole from the Fund.
      - You embezzled the pensions.
    raised_by: [returned_hams]
    says:
      COOPERATIVE: >
        I've been honorary treasurer for eleven years. We have thirty-one widows at a pound a
        week, and I take it round myself, in cash, as they're proud women and don't care for
        forms. I know every one of them personally. It's dull work after the force, but one
        likes to put something back.
      NERVOUS: >
        Thirty-one widows, a pound a week each, and I know every one personally. It's all on
        record, in my own writing. I can't see what bearing it has. They're very private women
        and I wouldn't want them visited.
      DEFENSIVE: >
        I am treasurer. There are thirty-one widows, I know them all, and every penny is on
        record. It has no bearing.
      AGGRESSIVE: Thirty-one widows, all on record! You leave those poor women out of this.
    lie: true
    broken_by: [returned_hams]
    when_broken: >
      Hams. She sent them hams, and never said a word to me. Widows move house, Detective. Nine
      of them might. Very well, the books won't bear looking at, and you may call that a motive.
      But a thief is not a murderer until you've evidence of time and opportunity, and a witness
      to tie them up.

  - id: nine
    asked:
      - Why "all nine of you"?
      - Why would she say "Come in, all nine of you"?
      - Who are the nine?
      - What were her last words?
      - Marcus overheard her greet a visitor.
      - What was the joke?
    raised_by: [marcus_statement]
    says:
      COOPERATIVE: >
        A remark through a wall, reported by the chief suspect? I'd not have cared to take that
        witness into court alone. It would need to stand with the rest: who wasn't where he
        said, how the time was managed, and who the nine might be. When you've laid all that
        before a man, you accuse him to his face.
      NERVOUS: >
        Nine. She would have her joke. It's one witness, and it names nobody. You would have to
        lay the time, the opportunity and the motive beside it, and then make your accusation.
        That's how it's done.
      DEFENSIVE: >
        That's one witness. Lay time, opportunity and motive beside it, and then accuse me to my
        face, if you can.
      AGGRESSIVE: One witness! Show me time, opportunity and motive, then accuse me outright.

  - id: accusation
    asked:
      - You killed her, admit it.
      - Did you kill her?
      - You killed Vivienne Chen.
      - You stabbed her, didn't you?
      - It was you, you did it.
      - Confess, you are the killer.
      - You are the murderer.
      - I accuse you of murder.
      - You killed her, Superintendent.
    says:
      COOPERATIVE: >
        Quite right, suspect everybody. But let me give you a word on procedure. A charge is a
        table, and wants four legs: the time, the opportunity, the motive and a witness. Put
        evidence for each in front of me, then say that again, and I'll fetch my own hat. Until
        then it's only furniture.
      NERVOUS: >
        That's a serious thing to say to a colleague. You'd need evidence of the time, the
        opportunity and the motive, and a witness besides. Show me all four and then say it. I
        don't believe you have them.
      DEFENSIVE: >
        Time, opportunity, motive and a witness. Show me evidence of all four, and then say that
        again. That's procedure.
      AGGRESSIVE: Time, opportunity, motive, witness! Show me all four or hold your tongue!

secrets:
  - id: confession
    confession: true
    fact: >
      You invented nine widows and drew their pensions for eleven years. At nine last night you
      took the carver up the tower and stabbed Vivienne. You set the electric lamp for half past
      nine, planted the knife in Marcus's desk and went to play chess. Alone with the body at
      ten, you switched it off and lit the oil.
    cover: >
      You are an old friend helping a junior colleague. Concede only what the evidence in front
      of you proves, and never the murder.
    says: >
      That's all four legs. I invented nine widows, Detective, and kept them for eleven years;
      I'd grown quite fond of Mrs Abbs. I went up at nine to ask for time, and told myself I
      didn't know why I had brought the carver. "Come in, all nine of you," she said. I killed
      her, set the dial, left the knife for the boy and went to play chess. Thirty-four years in
      the force, and undone by ham. You had better caution me. I'll tell you if you get it
      wrong.
    tells: [invented nine widows, invented the widows, Mrs Abbs, brought the carver, undone by ham, I killed her]
    replaces: [accusation]
    unlock:
      evidence: [sketches, fitters_docket, returned_hams, marcus_statement]
      prompted_by: [direct_accusation, accusation]
