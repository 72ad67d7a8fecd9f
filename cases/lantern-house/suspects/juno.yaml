name: Juno Farrow
archetype: talented-artist
guilty: false
bio: >
  A painter, at the house since autumn to do the victim's portrait. Vivienne owned half of her
  gallery and had threatened to close it.
background: >
  You are thirty-eight, brilliant and unsold. Vivienne paid for your gallery, took half of it,
  and told you the truth about your pictures. You have painted the house and its lantern dozens
  of times. You cannot sit anywhere for five minutes without drawing.
knows:
  - The lantern's oil flame is always amber.
  - Richard knows everything about lamps.
  - At her last sitting Vivienne was reading a list and counting on her fingers.
temper: {start: 8, gain: 1.3}
voice:
  personality:
    - Remembers the exact shade of everything and the name of nothing.
    - Dramatic about trifles and suddenly plain about what matters.
    - Lies badly, and with too much detail.
  vocabulary: [amber, ochre, vermilion, sketch]
memories: [victim-was-business-partner, too-much-red, touchy-about-turner]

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
        Juno Farrow. I paint. You won't have heard of me, but your grandchildren will be
        insufferable about it. I came in September to do Vivienne's portrait and have been not
        finishing it ever since. I can't sit anywhere five minutes without drawing, and I never
        forget a colour. Yours is a sort of tired putty.
      NERVOUS: >
        Juno Farrow, I'm doing the portrait. Was doing. I only paint, Detective, I don't know
        about anything else. Would you mind not standing against the light? It makes you look
        like something by Goya.
      DEFENSIVE: >
        I am Juno Farrow and I paint. I was invited here, which is more than can be said for
        you.
      AGGRESSIVE: I paint! It's all over my hands! Do you detect nothing at all?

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
      - Were you really in bed with a headache?
    says:
      COOPERATIVE: >
        I was in my bedroom from eight until ten with a headache, a beautiful one, violet with
        green edges. I lay in the dark with a wet handkerchief over my eyes and the shutters
        closed. I didn't go out. Nobody would have, in that cold, with the mud on the shore path
        frozen into ridges.
      NERVOUS: >
        In my bedroom, from eight until ten. I had a headache and couldn't bear the light. I
        certainly didn't go out. It was bitterly cold by the water. I mean, one could tell it
        would be.
      DEFENSIVE: >
        I was in my bedroom from eight until ten with a headache. I feel another one coming on
        as we speak.
      AGGRESSIVE: In my bedroom, eight until ten, with the light off! Go away!
    claims:
      - {where: bedroom, from: 20:00, to: 22:00}
    lie: true
    broken_by: [paint_box]
    when_broken: >
      Oh, my poor colours, out all night. Very well, there was no headache. I was in the
      boathouse from a quarter past eight until ten, freezing, with the whole house spread out
      in front of me. Ask me why, if you want to be horrid. Ask what I saw, if you want to be
      useful.

  - id: victim
    asked:
      - Tell me about Vivienne.
      - What was Mrs Chen like?
      - How did you get on with the victim?
      - What was your relationship with her?
      - Did you like her?
      - Did she have any enemies?
      - Did you ever quarrel or argue with her?
      - Tell me about her portrait.
    says:
      COOPERATIVE: >
        She had the most beautiful head, like a hawk that has read everything. She paid for my
        gallery, and told me when a picture was bad, and was always right, the brute. At our
        last sitting she wouldn't keep still. She had some carrier's note in her lap and kept
        counting on her fingers, nearly all of them.
      NERVOUS: >
        She was going to close my gallery. I screamed at her and threw a tube of paint,
        everybody heard. But I adored her. I've still got to do her hands, and now I shall have
        to remember them.
      DEFENSIVE: >
        She was my patron, my partner and my muse. We shouted. It is how people with opinions
        show affection.
      AGGRESSIVE: She was the only soul here with eyes. Leave her alone, and me!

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
        I drew it once, with some lemons. It has a beautiful horn handle and lives on the
        sideboard, where any of us could have picked it up. But to put it away afterwards in
        poor Marcus's desk! That isn't passion, Detective, it's composition. Somebody stood back
        and thought about where the eye would go.
      NERVOUS: >
        Please don't unwrap it. I saw it on the sideboard after dinner and never again. It's the
        colour, you see, it goes brown at the edges, and once I've seen a thing I can't stop
        having seen it.
      DEFENSIVE: >
        It was on the sideboard and I never touched it. The red on my sleeve is paint. Smell it
        if you like.
      AGGRESSIVE: Take it away! I never touched it! That's paint on my sleeve, paint!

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
        She said that one of us had been robbing her and had until breakfast to own up. I have
        never seen such colour. Marcus went green, Richard went grey, Price went the white of a
        good plate, and I expect I was scarlet. Only the Superintendent didn't change at all. He
        just set, like varnish.
      NERVOUS: >
        She said one of us was robbing her, and we had until breakfast. I could feel it going up
        my neck like a sunset. I blush at anything, you know. I blush when other people miss
        trains.
      DEFENSIVE: >
        She called somebody a thief and everybody changed colour. I don't see why mine should be
        singled out for comment.
      AGGRESSIVE: She never said it was me! Everyone changed colour, go and stare at them!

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
      - Tell me about your gallery.
    raised_by: [last_will]
    says:
      COOPERATIVE: >
        She leaves me her half of the gallery, which she was going to close at Easter, so I
        suppose I'm saved. I feel perfectly sick about it. It's two rooms over a fishmonger in
        Chelsea, and in three years we have sold eleven pictures, seven of them to her under
        different names.
      NERVOUS: >
        I get her half of the gallery. She meant to close it at Easter, and now nobody will. I
        know how that looks. I feel as though I'd wished for something and been overheard.
      DEFENSIVE: >
        I inherit half of a gallery that nobody visits. If I had a soul to sell, I should want
        more for it.
      AGGRESSIVE: Half a gallery! You think I'd trade her for wall space and bad light?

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
      - Tell me about Superintendent Walter Haddow.
      - Did she have enemies?
    says:
      COOPERATIVE: >
        Marcus is a watercolour, all wash and no harm. Richard is an engraving of a bank. Price
        is a Vermeer and I'd trust her with my soul. The Superintendent I've tried to draw three
        times, and I only ever get the moustache. He's been poking about the grounds since dawn;
        you might ask what he's found.
      NERVOUS: >
        I can't feel it of any of them. Marcus is too limp, Richard too careful, and Price would
        have tidied. The Superintendent frightens me. He's been searching the grounds, and he
        looks as if he's found something.
      DEFENSIVE: >
        I paint Marcus, Richard and Price; I don't inform on them. Ask the Superintendent what
        he's found. He's dying to tell you.
      AGGRESSIVE: Ask the Superintendent, he's the one who snoops! I only paint people.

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
      - What colour was the light?
    raised_by: [sketches]
    says:
      COOPERATIVE: >
        I have painted it forty times from the shore. It wakes slowly, as the wicks catch, and
        then it's the most beautiful amber, like weak tea held up to a fire. It's always amber;
        that's the oil. As to last night, a person lying in a dark bedroom couldn't possibly
        have an opinion, could she?
      NERVOUS: >
        It's amber. It's always been amber, I've mixed that colour forty times. Why, has
        somebody said it wasn't? One would have to have been outdoors to notice anything, and
        you can't show that I was.
      DEFENSIVE: >
        The light is amber as a rule. To discuss last night's I should have had to be outdoors.
        Prove that first.
      AGGRESSIVE: The light is supposed to be amber! Prove I was out there looking!

  - id: noticed
    asked:
      - Did you see or hear anything?
      - What did you see?
      - What did you hear?
      - Did you notice anything unusual?
      - Have you found anything?
      - Was there anything strange, odd or suspicious last night?
      - Did you see anyone on the terrace?
      - Have you any clues for me?
      - What did you see from the boathouse?
    says:
      COOPERATIVE: >
        What could one see from a bedroom with the shutters closed? It's a pity, because there
        was a beautiful moon, I'm told, and anybody out of doors would have had the whole house
        lit up like a stage. The Superintendent has been all round the grounds. Ask him what
        he's found, and then, I suppose, come back.
      NERVOUS: >
        See? With a handkerchief over my eyes? I feel you're trying to trap me. I've lost my
        paint box and the Superintendent keeps smiling at me, and I really can't be expected to
        remember things as well.
      DEFENSIVE: >
        One sees nothing from a dark bedroom. Ask the Superintendent what he's found; I feel
        sure it's something of mine.
      AGGRESSIVE: Ask the Superintendent what he's found! I can feel him gloating from here.

  - id: boathouse
    asked:
      - Why were you in the boathouse?
      - Is this your paint box?
      - What were you doing by the water?
      - Who were you waiting for?
      - Were you meeting someone?
      - Why did you go outside?
      - What were you doing there?
    raised_by: [paint_box]
    says:
      COOPERATIVE: >
        The boathouse has the best view on the estate: the terrace, the tower and the stable
        clock, all in one canvas. I often work there by day. At night it's pitch cold and smells
        of eels, and a woman would need a very pressing reason. You'd have to show me something
        before I admitted to having one.
      NERVOUS: >
        The boathouse? I go there sometimes for the light. In the daytime, naturally. I can't
        think why you mention it. If something of mine has turned up there, I wish you would
        show me and stop looming.
      DEFENSIVE: >
        I paint in the boathouse by day. If you say I was there at night, show me something that
        proves it.
      AGGRESSIVE: Prove I was in the boathouse, or go and darken somebody else's light!

  - id: turner
    asked:
      - Tell me about the Turner.
      - Is the painting on the stairs genuine?
      - Is the Turner a fake?
      - Did you forge or copy a picture?
      - Where did your money come from in November?
      - What is the seascape worth?
      - Are you a forger?
      - Tell me about the painting.
    says:
      COOPERATIVE: >
        The little seascape on the stairs? Vivienne let me take it away to clean in November,
        and everybody says it has never looked better. I do think the light on the water is the
        finest thing in the house. Especially the left-hand wave. I don't look at it much. One
        can have too much of genius.
      NERVOUS: >
        What about it? I only cleaned it. Old paint often smells new after cleaning, that's
        perfectly well known. I shouldn't stand too close, Detective, or touch the sky. It's
        meant to be seen from the hall.
      DEFENSIVE: >
        I cleaned that canvas in November and it has been much admired since. I have nothing to
        add to the reviews.
      AGGRESSIVE: It's a masterpiece! Every inch of that canvas! Keep your thumbs off it!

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
        Her lifeboat widows? I wanted to paint them, all in a row in black, against the sea. I
        asked the Superintendent for some addresses, since he's treasurer, and he said they were
        shy. I found twenty-two by myself, and they weren't shy in the least. I never could
        track down the rest.
      NERVOUS: >
        I know nothing about money. The Superintendent is treasurer. I did want to paint the
        widows, but I could only ever find twenty-two of them, and he was rather short with me
        about the others.
      DEFENSIVE: >
        The Superintendent is treasurer. I tried to paint his widows and could find only
        twenty-two. I am bad at addresses.
      AGGRESSIVE: Ask the treasurer! He wouldn't even let me paint the wretched widows.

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
        With the portrait unfinished? Detective, I've spent four months on that face, and I had
        very nearly got the mouth. I might cheerfully have murdered her once it was varnished,
        we often discussed it. But no painter alive would do away with a sitter while there was
        still bare canvas where the hands should be.
      NERVOUS: >
        Oh, don't. I can't even do a dead pheasant, I have to paint them from the back. I've
        been wicked in my way, I dare say, but never that. She was the one person who looked
        properly.
      DEFENSIVE: >
        I did not hurt her. You have made up your picture first, and now you want to paint me
        into it.
      AGGRESSIVE: You blind, flat-footed vandal! I loved that woman with my whole soul!

secrets:
  - id: forgery
    fact: >
      You sold Vivienne's Turner in November to save the gallery, and hung your own copy on the
      stairs. Last night you waited in the boathouse for the dealer, whom you had begged to
      bring it back. He never came.
    cover: You cleaned the Turner in November. Praise it, and steer people away from it.
    says: >
      The Turner on the stairs is mine. I sold the real one in November to pay the gallery's
      rent, and I've felt like a toad ever since. I had begged the dealer to row it back last
      night, and after that speech at dinner I ran down to wait. He never came. The awful thing
      is that my light is better. I did have a wonderful view, if you'd care to ask what I saw.
    tells: [sold the real one, sold the Turner, begged the dealer, on the stairs is mine]
    replaces: [boathouse, turner]
    unlock:
      evidence: [paint_box]
      prompted_by: [boathouse, turner]

  - id: white-light
    fact: >
      From the boathouse you made two timed sketches of the house. At nine the terrace was
      empty. At half past nine the lantern came on all at once, pure white instead of amber. You
      hid the sketches because they show where you were.
    cover: >
      Do not say what could be seen out of doors last night. Something about the lantern bothers
      you, and you cannot say what without giving yourself away.
    says: >
      I made two sketches while I waited, with the stable clock in both. Here's nine o'clock:
      moonlight, and not a soul on the terrace. And here's half past, when the lantern came on.
      It came on all at once, Detective, and it was dead white. Forty nights I've painted that
      light and it has always been amber. Take them. Show Richard, he understands lamps.
    tells: [dead white, two sketches, not a soul on the terrace]
    replaces: [noticed, lantern]
    unlock:
      any:
        - {evidence: [paint_box], prompted_by: [noticed, lantern]}
        - {secrets: [forgery], prompted_by: [sympathetic, supportive]}
    grants: [sketches]
