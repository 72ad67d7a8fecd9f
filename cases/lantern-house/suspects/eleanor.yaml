name: Eleanor Price
archetype: loyal-butler
guilty: false
bio: >
  Butler at Lantern House for twenty-six years. She keeps the keys and the knives, found the
  body, and is left two thousand pounds.
background: >
  You came as a parlourmaid, took over the pantry when the last butler went to the war, and
  declined to give it back. You call the victim madam, and the others Mr Marcus, Mr Wu, Miss
  Farrow and the Superintendent. You have not yet had time to cry.
knows:
  - You put the carving knife back on the dining-room sideboard at eight, clean.
  - You took madam's cocoa up the tower at ten and found her dead.
  - The Superintendent sent everyone downstairs and stayed with the body until the constable came.
  - Madam lit the oil lamp with a match, and was usually a few minutes late about it.
memories: [missing-carver, cellar-book]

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
      - What are your duties as butler?
    says:
      COOPERATIVE: >
        Eleanor Price, Detective, butler to this household for twenty-six years. I came as
        parlourmaid, took over the pantry when my predecessor left for the war, and saw no
        reason to give it back. I keep the keys, the cellar and the post. Very little is mislaid
        here that I do not eventually find.
      NERVOUS: >
        Price, Detective. The butler. I have been twenty-six years in service here, and I am
        aware of what people say about butlers on these occasions. Madam had a whole shelf of
        such novels. I dusted them.
      DEFENSIVE: >
        I am the butler. I have run this household for twenty-six years, and until yesterday
        everybody who came to dinner survived it.
      AGGRESSIVE: I am the butler, I have staff waiting, and you are standing on a clean floor.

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
      - Did you leave the kitchen?
    raised_by: [lodge_statement]
    says:
      COOPERATIVE: >
        I was in the kitchen from eight until ten, Detective. The rest of the staff had gone to
        the pictures, so I washed the good glasses myself, counted the spoons and made madam's
        cocoa. It was an evening so exactly like nine thousand others that I can hardly tell it
        from them.
      NERVOUS: >
        In the kitchen, from eight until ten. The staff were at the pictures, so nobody can say
        so but the cat. There were the glasses, then the spoons, then the cocoa. I believe that
        was everything.
      DEFENSIVE: >
        I was in the kitchen from eight until ten, doing my duty by the glassware. It does not
        wash itself, even for a murder.
      AGGRESSIVE: The kitchen, eight until ten. Somebody in this household has to work.
    claims:
      - {where: kitchen, from: 20:00, to: 22:00}
    broken_by: [lodge_statement]
    when_broken: >
      Oh, good heavens. The post. I did step out at nine, to the pillar box, with a letter of
      madam's. It is so much a part of my duty that I no longer count it as going anywhere. I do
      beg your pardon. And she was so particular about that letter, too. You had better ask me
      about it.

  - id: victim
    asked:
      - Tell me about Vivienne.
      - What was Mrs Chen like?
      - How did you get on with the victim?
      - What was your relationship with her?
      - Did you like her?
      - Did she have any enemies?
      - Did you ever quarrel or argue with her?
      - Was she a good mistress to work for?
    says:
      COOPERATIVE: >
        Madam was exacting, Detective, and I have never cared for the other sort. She read every
        bill to the bottom and remembered every birthday on the staff. When she caught a person
        out she never shouted. She made a small joke, and waited for it to arrive. I generally
        understood them first.
      NERVOUS: >
        She was a just employer, and I had the greatest respect for her. She made little jokes
        when she was angry, and only I ever followed them. I laid her breakfast tray this
        morning. I quite forgot.
      DEFENSIVE: >
        Madam had my respect for twenty-six years. I understood her jokes and she understood my
        silences. We needed nothing further.
      AGGRESSIVE: You will speak of madam with respect, or you will do it from the drive.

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
        It is the household carver, Detective, Sheffield steel with a horn handle. I washed it
        after the mutton and put it back on the dining-room sideboard at eight, where anybody
        passing might have had it. I cannot think Mr Marcus would hide it in his study. I doubt
        he could find his study.
      NERVOUS: >
        It is our carver. I put it back on the sideboard at eight, perfectly clean, and anybody
        might have taken it. I had sharpened it that afternoon, you see. I took such pains to
        get a proper edge.
      DEFENSIVE: >
        I left that carver on the sideboard at eight, clean, where anybody might take it. In
        this household, Detective, it is used for mutton.
      AGGRESSIVE: I left it on the sideboard, in its proper place. Ask whoever did not put it back!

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
        Madam waited until I had handed the pudding. Then she said that somebody in the room had
        been robbing her, and had until breakfast to own up. If I may say so, I had expected one
        person to look ill. Four spoons stopped at once, and I regret that I dropped the
        custard.
      NERVOUS: >
        She said somebody in the room was robbing her, and had until breakfast to own up. In the
        room, Detective, not at the table. That does include the staff. I was holding the
        custard, and then I was not.
      DEFENSIVE: >
        Madam gave a thief until breakfast to own up. She named nobody. It is not proper for me
        to have been listening.
      AGGRESSIVE: She named no thief, and nor shall I. My duty was the custard.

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
        Madam has left me two thousand pounds, Detective, and told me so herself, in order that
        I should not be vulgar enough to be surprised. Mr Marcus has the house and Mr Wu the
        business. I am expected to retire from service and take a cottage. I cannot imagine what
        one does in a cottage.
      NERVOUS: >
        I am to have two thousand pounds. I know how that must look. I never asked for it, and I
        would give every penny to have the household as it was at teatime yesterday.
      DEFENSIVE: >
        Two thousand pounds, for twenty-six years of service. Had I been impatient for it, I
        should hardly have waited twenty-six years.
      AGGRESSIVE: I gave her my service, Detective. I was not standing about waiting for the tip.

  - id: others
    asked:
      - Who do you suspect?
      - Who killed her?
      - Who killed Vivienne?
      - Who do you think did it?
      - Which of the other guests is the murderer?
      - Tell me about Marcus.
      - Tell me about Richard Wu.
      - Tell me about Juno Farrow, the artist.
      - Tell me about Superintendent Walter Haddow.
      - Did she have enemies?
    says:
      COOPERATIVE: >
        If I may, Mr Marcus is idle but has no harm in him, though I have found something of his
        where it should not be. Mr Wu has taken to hovering near the telephone. Miss Farrow
        never looks at the Turner. The Superintendent is everything correct, and madam had
        lately stopped offering him the good chair.
      NERVOUS: >
        It is not proper to say. Mr Marcus leaves things about, as I have found. Mr Wu haunts
        the telephone, Miss Farrow jumps at nothing, and madam had grown rather cool towards the
        Superintendent since Christmas.
      DEFENSIVE: >
        Mr Marcus, Mr Wu, Miss Farrow and the Superintendent are owed my discretion. Ask what I
        have found, not what I think.
      AGGRESSIVE: I do not gossip about the household. Ask what I found, if you must ask something.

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
        Madam lit it herself at half past nine every night since the master drowned, and no
        member of staff was allowed to help. It is an oil lamp, and sulks. She was usually five
        minutes late and three matches down. Last night, I am told, it came on at the very
        stroke. I was rather proud of her.
      NERVOUS: >
        She lit it at half past nine, with a match. She thought it her duty. She was always a
        little late, the wick being what it is, but they say that last night she was exactly on
        time.
      DEFENSIVE: >
        Madam lit the oil lamp at half past nine, generally late. Last night it was punctual.
        The staff never touched it.
      AGGRESSIVE: Half past nine, and punctual for once. The lamp was never my duty.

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
        One hears nothing below stairs, Detective, but it is my duty to give you this. It is Mr
        Marcus's cigarette case. I found it this morning inside madam's wardrobe, in the
        dressing room at the foot of the tower. It was not there when I put away her furs, just
        before dinner.
      NERVOUS: >
        I had hoped that discretion might cover it. This is Mr Marcus's cigarette case. I found
        it in madam's wardrobe this morning, and it was not there before dinner. Do be gentle.
        He was a dear little boy.
      DEFENSIVE: >
        I found Mr Marcus's cigarette case in madam's wardrobe this morning. Take it. That is my
        duty done, and I did not enjoy it.
      AGGRESSIVE: >
        Mr Marcus's cigarette case, found in madam's wardrobe. Take it, and there goes my
        discretion!
    grants: [cigarette_case]

  - id: body
    asked:
      - Who found the body?
      - Tell me about the murder.
      - What happened at ten o'clock?
      - Describe the scene of the crime.
      - Did anyone touch the body?
      - Who discovered her?
      - Who called the police?
    says:
      COOPERATIVE: >
        I took up her cocoa at ten, as was my duty, and found her on the floor beside the desk.
        I am afraid I called out. The Superintendent came at once, sent us all downstairs and
        stayed up there alone until the constable arrived. He even asked me for matches. For his
        pipe, I suppose.
      NERVOUS: >
        I found her at ten, with the cocoa. I did not spill it; I cannot think why. The
        Superintendent sent us all down and stayed there alone, which he said was proper. He
        borrowed my matches.
      DEFENSIVE: >
        I found her at ten. The Superintendent sent the household downstairs, borrowed my
        matches and stayed with her alone. I obeyed.
      AGGRESSIVE: I found her at ten and the Superintendent turned me out. Have some respect!

  - id: letter
    asked:
      - Tell me about the letter.
      - What was in the letter?
      - Who was the letter addressed to?
      - What did you post?
      - Why did you go to the pillar box?
      - Did she write to anyone?
      - What was the errand?
      - Why did you go out?
    says:
      COOPERATIVE: >
        Madam wrote a great many letters, Detective, and I have carried so many that one day's
        post runs into the next. I do not volunteer what is on the envelopes. If you had
        somebody's word about a particular errand, that would be different. Discretion may give
        way to a signed statement without loss of dignity.
      NERVOUS: >
        There were always letters. I carry so many that I scarcely know I am doing it. It would
        not be proper to discuss them, unless you have somebody's statement about one errand in
        particular.
      DEFENSIVE: >
        Madam's correspondence is a matter for discretion. Show me a statement about some
        particular errand and I shall search my memory.
      AGGRESSIVE: Her letters were private. Bring me a proper statement or leave them alone.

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
        The Lifeboat Widows' Fund was madam's great work. She provided the money and the
        Superintendent, as treasurer, takes it round to thirty-one widows. She had never met
        most of them, so this Christmas she thought it proper to send each a ham, as a surprise.
        She asked me not to discuss how that went.
      NERVOUS: >
        Madam paid for it and the Superintendent is treasurer. There are thirty-one widows. She
        sent each one a ham at Christmas, as a surprise, and afterwards she asked for my
        discretion. I gave my word, Detective.
      DEFENSIVE: >
        Madam paid, the Superintendent is treasurer, and the widows were sent hams at Christmas.
        On the hams I promised discretion.
      AGGRESSIVE: The Superintendent is treasurer. As to the hams, madam asked for my discretion.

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
        That has the sound of one of madam's jokes, Detective. They always meant something, and
        it was seldom comfortable for the person concerned. But I should not like to interpret
        her at second hand. If I may see the words written down, and who heard them, I shall
        know where my duty lies.
      NERVOUS: >
        Nine? Oh dear. That does sound like madam when she was very angry indeed. It would not
        be proper to guess. If you can show me her exact words, written down, I shall say what I
        can.
      DEFENSIVE: >
        I do not explain madam's jokes from hearsay. Put her exact words before me, in the
        proper form, and I may.
      AGGRESSIVE: Show me her words in writing. I do not gossip like junior staff.

  - id: cellar
    asked:
      - Tell me about the cellar.
      - What wine did you serve?
      - Is the claret genuine?
      - Why the grocer's bill?
      - Who drinks all that cheap wine?
      - Do you keep the household accounts?
      - What is in the bottles?
    raised_by: [grocers_bill]
    says:
      COOPERATIVE: >
        The cellar is in perfect order, Detective. The late master laid down forty dozen of
        Margaux, and every bottle that comes to table is exactly what its label says. I hold the
        only key and keep the book myself. The household has always been most complimentary. Mr
        Marcus says he can taste the very hillside.
      NERVOUS: >
        The cellar? It is all Margaux, just as the labels say. I decant it out of sight, which
        is the proper way, and nobody has ever complained. Might I ask what has drawn your
        attention to it?
      DEFENSIVE: >
        Every bottle in this household is what its label says. I hold the only key, and I see no
        need to fetch it.
      AGGRESSIVE: The claret is Margaux, and the cellar is for staff. You are not staff.
    lie: true
    broken_by: [grocers_bill]
    when_broken: >
      That bill is mine, and it is not for cooking. I have never in my service been so ashamed.
      I could explain it to somebody who spoke kindly to me, Detective. I do not think that I
      can be shouted into it.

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
      - The butler did it.
    says:
      COOPERATIVE: >
        I quite see that you are obliged to try the butler, Detective; it is traditional. But I
        spent twenty-six years in her service seeing that she never sat in a draught, and I
        should hardly throw all that work away. Besides, I would never have put the knife back
        in the wrong room.
      NERVOUS: >
        I? Harm madam? I warmed her slippers, Detective. I have nobody else, and no other place.
        If I may, I should like to sit down, though I have never done so in this room before.
      DEFENSIVE: >
        I did not harm her. With respect, Detective, the butler is where one looks when one has
        run out of ideas.
      AGGRESSIVE: How dare you! Twenty-six years of service, and I never so much as chipped her.

secrets:
  - id: hams
    fact: >
      Nine of the thirty-one Christmas hams for the Fund's widows came back, because no such
      women exist. Madam swore you to silence, and last night she had you post a letter to the
      auditors.
    cover: >
      Madam asked you not to discuss the Christmas hams or her recent letters. Keep your word,
      and say only that you gave it.
    says: >
      Madam swore me to silence, but my duty is to her and not to the promise. She sent a ham to
      each of the Fund's thirty-one widows, and nine hams came back. No such person, at any of
      the nine addresses, and all drawing pensions these eleven years. Last night's letter was
      to the auditors. Here is the carrier's note. You might show it to the treasurer.
    tells: [hams came back, no such person, to the auditors]
    replaces: [nine, fund, letter]
    unlock:
      any:
        - {evidence: [marcus_statement], prompted_by: [marcus_statement, nine, fund]}
        - {evidence: [lodge_statement], prompted_by: [letter]}
    grants: [returned_hams]

  - id: claret
    fact: >
      You sold the Margaux six years ago to keep the old gardener out of the workhouse, and have
      refilled the bottles from the grocer ever since. At dinner you were sure that madam meant
      you.
    cover: You are proud of the cellar and would prefer nobody to go down there.
    says: >
      You are very good. I sold the Margaux, Detective, six years ago, to keep our old gardener
      out of the workhouse. I have refilled the bottles from the grocer ever since. When madam
      spoke of robbery I was certain she meant me. The dreadful part is that not one of the
      household has ever noticed.
    tells: [sold the Margaux, refilled the bottles, workhouse]
    unlock:
      evidence: [grocers_bill]
      prompted_by: [sympathetic, supportive]
