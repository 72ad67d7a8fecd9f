name: Marcus Chen
archetype: wealthy-heir
guilty: false
bio: >
  The victim's stepson, thirty-two, of no occupation. He inherits the house, and the knife was
  found in his study.
background: >
  Vivienne married your father when you were six and brought you up after he drowned. You call
  her Stepmama, and were much fonder of her than you know how to say. You owe a bookmaker eleven
  hundred pounds. You joke when you are frightened, and today you are very funny.
knows:
  - Your study is never locked and you have not used it since the autumn.
  - Price always understood Vivienne's jokes.
  - Haddow, on a police pension, has lately bought a Lagonda.
temper: {start: 16, gain: 1.5}
memories: [bloody-knife-trauma, obvious-suspect, bookmakers-shadow]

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
      - Do you work for a living?
    says:
      COOPERATIVE: >
        Marcus Chen, the stepson. I don't do anything, exactly, but it takes up the whole day. I
        was sent down from Oxford, tried the business for a fortnight, and was given an
        allowance on condition that I never tried it again. I live here whenever London gets too
        expensive, which is to say I live here.
      NERVOUS: >
        Marcus Chen. Stepson, heir, general ornament. I haven't a profession, unless you count
        my club. I do realise that if this were a book I should be arrested in chapter three,
        and I'd rather not be.
      DEFENSIVE: >
        I am Marcus Chen. The family name is over the factory gate, if you need help with the
        spelling.
      AGGRESSIVE: I'm the owner of the chair you're sitting in, frankly. Next question.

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
      - Were you really playing billiards?
    says:
      COOPERATIVE: >
        I was in the billiard room from eight until ten, playing against myself and, frankly,
        losing. Nobody looked in. After that little speech at dinner we all wanted to be alone
        with our consciences, and mine likes billiards. I never went upstairs at all until Price
        cried out, and then I ran.
      NERVOUS: >
        The billiard room, I think. I mean, I know. From eight until ten, by myself, knocking
        the balls about. I never went upstairs. It's absurd how thin that sounds when one says
        it aloud to a policeman.
      DEFENSIVE: >
        I was in the billiard room from eight until ten, alone. It is tiresome to be doubted on
        one's first attempt.
      AGGRESSIVE: Billiard room, eight until ten! My lawyer will draw you a map.
    claims:
      - {where: billiard-room, from: 20:00, to: 22:00}
    lie: true
    broken_by: [cigarette_case]
    when_broken: >
      Oh, lord. Price found it, didn't she? Very well, I was in Stepmama's wardrobe from a
      quarter to nine until twenty past. It's absurd, but I never went up the tower. You may ask
      what I was doing there, though you'd do better to ask what I heard.

  - id: victim
    asked:
      - Tell me about Vivienne.
      - What was Mrs Chen like?
      - How did you get on with the victim?
      - What was your relationship with her?
      - Did you like her?
      - Did she have any enemies?
      - Did you ever quarrel or argue with her?
      - Tell me about your stepmother.
    says:
      COOPERATIVE: >
        Stepmama took me on at six, along with the house and the damp, and she made a better job
        of the damp. We quarrelled every quarter day about my allowance and both enjoyed it
        enormously. She called me her longest-running loss. I keep thinking of things to tell
        her, which is a new and beastly sensation.
      NERVOUS: >
        We had words on Tuesday about my allowance. Somebody's bound to tell you. I said I
        wished she'd hurry up and leave me something. One says these things, doesn't one? One
        expects to be able to apologise.
      DEFENSIVE: >
        She was my stepmother, she controlled my allowance, and I was fond of her. People manage
        all three, you know.
      AGGRESSIVE: She brought me up. Frankly, what I feel about it is none of your business.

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
      - We found a bloody knife in your study.
    raised_by: [bloody_knife]
    says:
      COOPERATIVE: >
        It's the thing we carve the mutton with, and somebody has very kindly left it in my
        desk. The study is never locked, and I haven't set foot there since October. Frankly, it
        was chosen by a person who knows exactly where the police like to look, and has no idea
        how I spend my time.
      NERVOUS: >
        I didn't put it there. The study's never locked, anyone could stroll in. Would I hide it
        in my own desk? I know I'm not thought clever, but that's absurd. Somebody wants me
        hanged, Detective.
      DEFENSIVE: >
        Anyone can walk into that study, and I never do. The knife was planted, and it's absurd
        that I should have to say so.
      AGGRESSIVE: It was planted! Not one more word until I see my lawyer!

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
        Soup, mutton, thunderbolt. She announced over the pudding that one of us had been
        robbing her and had until breakfast to own up. I naturally studied my plate. But when I
        looked up, frankly, so was everybody else, except old Haddow, who was gazing at the
        sideboard. I've never felt so much part of a family.
      NERVOUS: >
        She said one of us was robbing her and had until breakfast to own up. She didn't look at
        me particularly. Did somebody say she did? Frankly, the whole table went the colour of
        the blancmange.
      DEFENSIVE: >
        She accused the entire room of robbery and named nobody. It's tiresome of you to assume
        that she meant me.
      AGGRESSIVE: She said somebody was a thief. Somebody! Print my name and my lawyer will sue.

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
        I get the house and forty thousand pounds, and there's no use my looking surprised. But
        the inheritance is tied up until I'm forty, and the trustees are two Methodists. While
        she lived I could at least make her laugh and get a tenner. Have you ever tried making
        two Methodists laugh?
      NERVOUS: >
        The inheritance comes to me, the house and forty thousand. I can hear how that sounds.
        But I can't touch it until I'm forty, you know. Eight years! Nobody would do murder for
        that sort of service.
      DEFENSIVE: >
        My inheritance is locked up until I am forty. Do read to the bottom of the page before
        you hang me.
      AGGRESSIVE: I can't touch the inheritance for eight years! Some motive that is.

  - id: others
    asked:
      - Who do you suspect?
      - Who killed her?
      - Who killed Vivienne?
      - Who do you think did it?
      - Which of the other guests is the murderer?
      - Tell me about Eleanor Price, the butler.
      - Tell me about Richard Wu.
      - Tell me about Juno Farrow, the artist.
      - Tell me about Superintendent Walter Haddow.
      - Did she have enemies?
    says:
      COOPERATIVE: >
        Price is a saint and knows everything. Uncle Richard has been whispering down the
        telephone like a man with a mistress, only he hasn't the imagination. Juno goes green
        whenever one admires the Turner. And Haddow is a tiresome old monument, though I'd love
        to know how one runs a Lagonda on a police pension.
      NERVOUS: >
        I don't like to point. Not Price, that's absurd. But Uncle Richard's forever on the
        telephone, Juno's odd about the Turner, and Haddow has a new Lagonda and keeps measuring
        my neck with his eye.
      DEFENSIVE: >
        Try Richard's telephone calls, Juno's nerves or Haddow's new Lagonda. Leave Price alone.
        Frankly, I've been suspected enough for one day.
      AGGRESSIVE: Richard, Juno, Haddow, the cat! Frankly, anyone you like, provided it isn't me.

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
    says:
      COOPERATIVE: >
        She lit it every night at half past nine for Father, who drowned, and who was frankly
        past steering by it. It's a great brute of an oil lamp, the colour of marmalade. Haddow
        says that it came on last night as usual, so she must have been alive then. You can't
        think what a comfort that's been.
      NERVOUS: >
        It came on at half past nine, everybody says so, and she always lit it herself. So she
        was perfectly all right until then. She was, wasn't she? It would be absurd to think
        anything happened earlier.
      DEFENSIVE: >
        She lit the oil lamp at half past nine, so she was alive at half past nine. Frankly,
        even I followed that.
      AGGRESSIVE: It was lit at half past nine! Must you be so tiresome about it?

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
      - What did you hear in the wardrobe?
    raised_by: [marcus_statement]
    says:
      COOPERATIVE: >
        One hears absolutely nothing from the billiard room, Detective. I offer you that as a
        fact about the billiard room. If you want somebody who notices things, ask Price what
        she's found. She goes through this house every morning like the Last Judgement with a
        duster, and frankly I've never got anything past her yet.
      NERVOUS: >
        Hear? What should I have heard? The billiard room has very thick walls. Frankly, I've
        mislaid my cigarette case and I can't think straight without it. I only hope Price
        hasn't found it anywhere peculiar.
      DEFENSIVE: >
        Nothing can be heard from the billiard room. Ask Price what she's found; noticing is her
        tiresome little hobby.
      AGGRESSIVE: I'm not the house detective, frankly. Go and ask Price what she's found.

  - id: wardrobe
    asked:
      - What were you doing in the wardrobe?
      - Why were you in her dressing room?
      - Is this your cigarette case?
      - Why were you hiding?
      - What did you take from her jewel box?
      - Tell me about her pearls.
      - What were you doing there?
      - Why did you go upstairs?
    raised_by: [cigarette_case]
    says:
      COOPERATIVE: >
        Stepmama's dressing room is at the foot of the tower, and holds her furs, her jewel box
        and a wardrobe the size of my club. It is not a place where a grown man has any
        business. If you mean to put me in it, I think you ought to have something to show for
        it.
      NERVOUS: >
        Her dressing room? What an absurd thing to bring up. It's all furs and jewel boxes and
        mothballs. Has Price said something? If you've got anything of mine, I'd much rather you
        simply showed it to me.
      DEFENSIVE: >
        I decline to discuss a lady's dressing room. Produce something that puts me there, or my
        lawyer will want to know why.
      AGGRESSIVE: Show me some proof, or keep your absurd nose out of her wardrobe!

  - id: debts
    asked:
      - Are you in debt?
      - How much do you owe?
      - Do you gamble?
      - Who is your bookmaker?
      - Are you short of money?
      - Tell me about the horses.
      - Are your creditors pressing you?
    says:
      COOPERATIVE: >
        I owe eleven hundred pounds to a bookmaker called Honest Sid, on account of a horse that
        I believe is still running. My allowance wouldn't cover the interest. I did find three
        hundred for him in November, never mind how, and since then he has only sent the smaller
        of his two brothers.
      NERVOUS: >
        Eleven hundred, to a bookmaker. It's nothing, everyone at the club owes something. I
        scraped together a bit on account in November. I'd rather not go into how. He's been
        very patient, for a man with those hands.
      DEFENSIVE: >
        I owe a bookmaker eleven hundred pounds. It is tiresome, it is private, and it is not
        yet a capital offence.
      AGGRESSIVE: My debts are between me, my lawyer and a very disappointing horse.

  - id: fund
    asked:
      - Tell me about the Widows' Fund.
      - Who runs the charity?
      - Who is the treasurer?
      - Who are the widows?
      - What do you know about the hams?
      - Who pays the lifeboat pensions?
      - Is money missing from the Fund?
    raised_by: [returned_hams]
    says:
      COOPERATIVE: >
        The lifeboat widows were Stepmama's pet cause, and got a far better allowance than I
        did. She signed the cheques and Haddow trots round with the envelopes, being treasurer.
        There was some business with hams at Christmas that put her in a filthy temper for a
        week. Price would know. Price wrapped them.
      NERVOUS: >
        The widows? I never touched that money, if that's the idea. Frankly, I never thought of
        it. Haddow's the treasurer. There was some upset about hams at Christmas, but you would
        have to ask Price.
      DEFENSIVE: >
        Haddow is treasurer and Price did the Christmas hams. Frankly, it's the one pot of money
        nobody let me near.
      AGGRESSIVE: Ask Haddow, he's treasurer! Frankly, I don't know a single widow socially.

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
    says:
      COOPERATIVE: >
        I do see the attraction. Debts, an inheritance, the knife in my desk: I'm practically
        gift-wrapped. But doesn't that bother you? I have never in my life finished anything I
        started, and you're suggesting that I brought off a murder between dinner and cocoa.
        She'd have been the first to laugh.
      NERVOUS: >
        I didn't! Oh, this is absurd. I faint at nosebleeds, ask anybody. She was the only
        person who ever expected anything of me, and I was going to get round to it. I really
        was.
      DEFENSIVE: >
        I never touched her. Somebody has arranged for you to think so, and frankly you're being
        very obliging about it.
      AGGRESSIVE: That's a filthy lie! I want my lawyer, and I want him now!

secrets:
  - id: pearls
    fact: >
      You pawned Vivienne's pearls in November. After her speech at dinner you crept into her
      dressing room to put a paste string in the box, and hid in the wardrobe when you heard
      somebody coming.
    cover: >
      You raised some money in November and will not say how. You dislike any talk of the
      dressing room.
    says: >
      I pawned her pearls in November. When she said robbery I thought my hour had come, so I
      crept up to pop a paste string in the box. Then somebody came along the passage and I
      dived in among the furs. Thirty-two years old, and the last of the family name. That
      wardrobe backs on to the tower stair, you know. Do ask me what I heard.
    tells: [pawned her pearls, pawned the pearls, paste string]
    replaces: [wardrobe, debts]
    unlock:
      evidence: [cigarette_case]
      prompted_by: [wardrobe, debts]

  - id: overheard
    fact: >
      From the wardrobe you heard one person climb the tower stair at nine. Vivienne said "Come
      in, all nine of you." A chair fell, and ten minutes later the same heavy tread came down.
      You did nothing, and are ashamed.
    cover: >
      Avoid saying whether you heard anything. You badly want to believe that she was alive at
      half past nine.
    says: >
      The clock had just struck nine when somebody climbed the tower stair. One pair of feet.
      And Stepmama said, quite gaily, "Come in, all nine of you." Then a chair went over, and
      ten minutes later the feet came down. I stayed in the wardrobe, Detective. When the
      lantern lit I thought all was well. It's absurd, nine of whom? I'll write it down. Show it
      to Price; she always understood the jokes.
    tells: [one pair of feet, chair went over, climbed the tower stair]
    replaces: [noticed]
    unlock:
      any:
        - {evidence: [cigarette_case], prompted_by: [noticed]}
        - {secrets: [pearls], prompted_by: [sympathetic, supportive]}
    grants: [marcus_statement]
