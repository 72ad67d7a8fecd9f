name: Richard Wu
archetype: business-partner
guilty: false
bio: >
  The victim's younger brother and junior partner in Chen & Wu, makers of lighthouse lamps. Her
  death gives him control of the firm.
background: >
  You have been outvoted by your sister for thirty years, fifty-one shares to forty-nine. The
  firm is losing money and she would not modernise. You loved her, and can only say so in the
  language of accounts. You know more about lamps than anyone on the coast.
knows:
  - Haddow joined you in the library at a quarter past nine, and you played chess until ten.
  - Haddow asked you the time twice, and remarked on the lantern at half past nine.
  - Haddow is treasurer of the Widows' Fund, and its books have never been audited.
memories: [victim-was-sibling, bloody-knife-trauma, crossed-line]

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
    says:
      COOPERATIVE: >
        Richard Wu, managing director of Chen and Wu. We make lamps for lighthouses; if you have
        ever failed to hit Norfolk, you have the firm to thank. Vivienne was my elder sister.
        She held fifty-one shares and I hold forty-nine, so I have managed and she has directed.
        There is nothing about lamps I can't tell you.
      NERVOUS: >
        Richard Wu. Her brother, and her partner in the firm. Junior partner, by two shares. We
        make lighthouse lamps. I'm sorry, I keep thinking I ought to ask her before I talk to
        you.
      DEFENSIVE: >
        I am her brother and I run the firm. We make lighthouse lamps. The rest is in the annual
        report.
      AGGRESSIVE: Richard Wu. I run a firm, and you are costing it money.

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
      - Did you leave the library?
    says:
      COOPERATIVE: >
        I was in the library from eight until ten and never left it. I went through the
        quarter's figures alone until Haddow came in at a quarter past nine, and then we played
        chess until Price cried out. As my sister lit the lantern at half past, I believe that
        puts both of us in the clear.
      NERVOUS: >
        The library, from eight until ten. I never left it. I had the figures to go through, and
        from a quarter past nine I had Haddow and the chessboard. That covers half past nine,
        which is what matters. Isn't it?
      DEFENSIVE: >
        I was in the library from eight until ten, with the figures and then with Haddow. That
        account balances.
      AGGRESSIVE: The library, eight until ten. Have my lawyer send you a copy.
    claims:
      - {where: library, from: 20:00, to: 22:00}
    lie: true
    broken_by: [telephone_slip]
    when_broken: >
      All right! I was in the estate office from twenty to nine until ten past, on the
      telephone. The operator will swear to every minute. My own sister upstairs, and I was
      talking figures. Ask what the call was about, if you must, and get it over.

  - id: victim
    asked:
      - Tell me about Vivienne.
      - What was Mrs Chen like?
      - How did you get on with the victim?
      - What was your relationship with her?
      - Did you like her?
      - Did she have any enemies?
      - Did you ever quarrel or argue with her?
      - Tell me about your sister.
    says:
      COOPERATIVE: >
        She taught me long division and never afterwards believed I could do it alone. We
        disagreed about every contract for thirty years, and had lunch together every day of
        them. Vivienne could forgive a fool or a spendthrift. What she couldn't forgive was
        somebody taking money from people who had less. I shall miss the lunches.
      NERVOUS: >
        We argued. You'll hear that from the clerks. I told her on Monday that the firm would be
        better off without her. My own sister. I keep going over the numbers, and it isn't, you
        know.
      DEFENSIVE: >
        She was my sister. We fought about the firm for thirty years, and neither of us would
        have fought with anyone else.
      AGGRESSIVE: She was my sister! Don't you dare enter her in your figures.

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
        It's the carver from the sideboard. I used it on the mutton myself, so I suppose I ought
        to be glad the handle was wiped. As for its turning up in Marcus's desk, I distrust any
        deal that looks as good as that. When the figures come out so neatly, somebody has
        generally been at them.
      NERVOUS: >
        I carved with it at dinner. She told me I was cutting too thick. Then it went back on
        the sideboard, where anybody could take it, at no risk at all. Please put it away,
        Detective.
      DEFENSIVE: >
        I carved the mutton with it and never saw it again. Anything further on that can go
        through my lawyer.
      AGGRESSIVE: That was in my sister! Take it away and get my lawyer.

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
        Vivienne said that somebody in the room had been robbing her, and had until breakfast to
        own up. It was how she handled a late contract: name a deadline, and see who sweats. The
        difficulty is that everybody did. She looked quite startled. I believe she had put down
        one line and caught five fish.
      NERVOUS: >
        She said somebody was robbing her, and set a deadline of breakfast. Robbing is a loose
        term. A person might be exploring a deal, quite legally, and she would call it that. I
        didn't finish my pudding.
      DEFENSIVE: >
        She alleged a robbery and gave no names or figures. I would not accept that from an
        office boy.
      AGGRESSIVE: She named nobody! Say it was me and you'll be meeting my lawyer.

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
        Her fifty-one shares come to me, so I have control of the firm at last. I won't insult
        you by pretending that isn't a motive; I would lend money on it myself. Marcus gets the
        house, Price and Miss Farrow have legacies, and Haddow gets a barometer. It isn't even a
        good barometer.
      NERVOUS: >
        I get her shares, and with them the firm. I've wanted that for thirty years and said so
        to all sorts of people. It never occurred to me to think how I should come by them.
      DEFENSIVE: >
        I get her shares. The bottom line is that I now own the whole of something that loses
        money.
      AGGRESSIVE: I inherit a failing firm and lose a sister. You work out the profit.

  - id: others
    asked:
      - Who do you suspect?
      - Who killed her?
      - Who killed Vivienne?
      - Who do you think did it?
      - Which of the other guests is the murderer?
      - Tell me about Marcus.
      - Tell me about Eleanor Price, the butler.
      - Tell me about Juno Farrow, the artist.
      - Tell me about Superintendent Walter Haddow.
      - Did she have enemies?
    says:
      COOPERATIVE: >
        Marcus is a bad debt, but not a violent one. Price is the soundest thing in the house,
        though her grocer's figures puzzle me. Miss Farrow came into money in November without
        selling a picture that I know of. Haddow I have always taken on trust, which, now I say
        it, is not like me.
      NERVOUS: >
        I don't like to speculate without figures. Marcus owes money, Miss Farrow has suddenly
        got some, and Price orders oddly from the grocer. Haddow was with me at half past nine,
        so naturally it can't be either of us.
      DEFENSIVE: >
        Marcus has debts, Miss Farrow has windfalls, Price has a legacy and Haddow has an alibi.
        Run the numbers yourself.
      AGGRESSIVE: I run a firm, not an informers' bureau. Go and ask them.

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
      - Why was the light white?
    raised_by: [sketches, fitters_docket]
    says:
      COOPERATIVE: >
        The firm built it: a four-wick oil burner, lit by hand, giving a deep amber beam.
        Vivienne put a match to it at half past nine each night. I didn't see it myself, as the
        library curtains were drawn. If anybody outside got a proper look at it last night, I
        could tell you more from that.
      NERVOUS: >
        It's an oil lamp, one of the firm's. Amber. It has to be lit by hand, so she was alive
        at half past nine. I see no reason to go into the fittings. Has somebody outside
        described it?
      DEFENSIVE: >
        The oil lamp burns amber and needs a match. Unless you can show me it looked different,
        that's the bottom line.
      AGGRESSIVE: Oil, amber, half past nine! Show me otherwise or talk to my lawyer.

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
        I notice numbers, chiefly. Haddow came in at a quarter past nine with his cuffs wet,
        having washed his hands, and asked me the time twice in a quarter of an hour. He had a
        perfectly good watch on. Otherwise there was only a draught from the garden door, so
        somebody had slipped out and left it unlatched.
      NERVOUS: >
        Very little. My mind was on the figures. Somebody had left the garden door unlatched,
        and Haddow kept asking me the time, although he wears a watch. It's hardly the sort of
        thing you can use.
      DEFENSIVE: >
        The garden door was unlatched and Haddow kept asking the time. I had figures to read; I
        was not keeping watch.
      AGGRESSIVE: An open door and Haddow asking the time. I was busy with figures!

  - id: chess
    asked:
      - Tell me about the chess game.
      - Who won at chess?
      - When did Haddow join you?
      - Was the Superintendent with you?
      - Whose idea was the game?
      - Did Haddow leave the library?
    says:
      COOPERATIVE: >
        Haddow came into the library at a quarter past nine and proposed it, and neither of us
        stirred until ten. I'll sign a contract to that effect. At half past he put his head
        through the curtains and said, there's Vivienne's lantern. I won in the end, which was
        odd. I have never beaten him before.
      NERVOUS: >
        He came in at a quarter past nine and we played until ten. It was his idea. He looked
        out at half past and mentioned the lantern. I won, and on the figures I never do.
      DEFENSIVE: >
        Haddow proposed it, and sat opposite me from a quarter past nine until ten. He lost, for
        once. Those are the numbers.
      AGGRESSIVE: Quarter past nine until ten, his idea, and he lost. Check the figures!
    claims:
      - {who: walter, where: library, from: 21:15, to: 22:00}

  - id: telephone
    asked:
      - Who did you telephone?
      - What was the call about?
      - Why did you ring Liverpool?
      - Why the trunk call?
      - Who were you talking to on the phone?
      - What is Consolidated Electric?
      - Were you making a secret deal?
      - Were you selling your shares?
    raised_by: [telephone_slip]
    says:
      COOPERATIVE: >
        A man in my position makes a great many calls, Detective, and the other party to a deal
        is entitled to some privacy. I don't discuss them on the strength of household gossip.
        If the exchange has a record of something, put the paper in front of me. I have never
        argued with a receipt.
      NERVOUS: >
        Calls? I make dozens. Suppliers, shippers, people with a contract to discuss. I couldn't
        pick out any one of them. I don't suppose the exchange keeps a note of such things. Does
        it? Have you got it there?
      DEFENSIVE: >
        The firm's calls are confidential. If you have a record from the exchange, produce it;
        if not, move on.
      AGGRESSIVE: Show me a record of any call, or take it up with my lawyer!

  - id: firm
    asked:
      - How is the business doing?
      - Tell me about the firm.
      - Is the company in trouble?
      - What does Chen and Wu make?
      - Are you losing money?
      - Did you disagree about the partnership?
    says:
      COOPERATIVE: >
        The figures are bad and have been for five years. The world is going over to
        electricity, and Vivienne regarded it as a fad, like jazz. We make the finest oil lamps
        on earth for a shrinking number of romantics. I put eleven schemes of modernisation to
        her, and she used the last to level a table.
      NERVOUS: >
        We have had a difficult year. Five difficult years. Everybody wants electric now and she
        wouldn't hear of it. Somebody had to think about the risk, Detective. There are two
        hundred men at those works.
      DEFENSIVE: >
        The firm is losing money because my sister preferred oil to electricity. That is a
        misfortune and not a crime.
      AGGRESSIVE: The firm's books are private. Come back with a warrant and an accountant.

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
        That was Vivienne's own money, and nothing to do with the firm. Thirty-one widows at a
        pound a week each. Haddow has been treasurer for eleven years and pays them in cash, by
        hand. I once suggested an audit and she asked whether I proposed to audit a policeman.
        It does seem a lot of widows for one lifeboat.
      NERVOUS: >
        I never saw the figures. Haddow is treasurer and pays them in cash, thirty-one of them.
        It's never been audited. I did think it a great many widows, considering how seldom the
        lifeboat goes out.
      DEFENSIVE: >
        Haddow is treasurer, pays in cash and has never been audited. Those numbers are his
        affair and not mine.
      AGGRESSIVE: Haddow keeps those figures, not I. Go and badger the treasurer about them.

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
        Look at it as a deal, Detective. I gain a business that loses four thousand a year, and
        I give up the only person living who remembers our mother's voice. I have made some poor
        bargains, but never one like that. I did not harm my sister, and I should like you to
        find who did.
      NERVOUS: >
        That isn't so. I wanted the firm, I admit that, but I wanted her to see me run it. What
        good is it otherwise? She was my sister. She used to do up my coat.
      DEFENSIVE: >
        I did not harm my sister. Put that allegation in writing and my lawyer will put a price
        on it.
      AGGRESSIVE: My own sister? Get out! You can say the rest to my lawyer.

secrets:
  - id: sale
    fact: >
      You were secretly arranging to sell your forty-nine shares to Consolidated Electric, the
      rival that Vivienne loathed. After dinner you telephoned their chairman to call it off,
      and he spent half an hour refusing.
    cover: >
      Your business calls are confidential. Admit that the firm is struggling, and nothing more.
    says: >
      I was selling my shares to Consolidated Electric. Behind her back, to the people she
      called the bulb merchants. When she spoke of robbery I thought she had seen the contract,
      so I rang their chairman to cry off, and he took thirty minutes to say no. I meant to tell
      her at breakfast. I had made notes.
    tells: [selling my shares, sell my shares, bulb merchants, cry off]
    replaces: [telephone, firm]
    unlock:
      evidence: [telephone_slip]
      prompted_by: [telephone, firm]

  - id: time-switch
    fact: >
      In November the firm fitted an electric standby lamp in the tower, with a clockwork time
      switch. It burns white. Vivienne refused to use it or have it mentioned. You kept quiet
      because half past nine is the only alibi that you care to give.
    cover: >
      Describe the oil lamp and no other fittings. It suits you very well that she was alive at
      half past nine.
    says: >
      White? Then that is not oil. The firm put in an electric standby last November, with a
      clockwork time switch. She was ashamed of it and told nobody. Set the dial, and it comes
      on by itself; she need not have been alive at half past nine at all. I said nothing
      because that was my alibi. Here is the fitter's docket. I was away that day, so see who
      signed for it.
    tells: [time switch, electric standby, clockwork]
    replaces: [lantern]
    unlock:
      evidence: [sketches]
      prompted_by: [sketches, lantern]
    grants: [fitters_docket]
