format: 1
title: Lifeboat Day
summary: >
  The quay below Lantern House, August 1935, on the afternoon of the lifeboat fête. At three o'clock
  the maroon, the crew's signal rocket, went up, everybody looked at the sky, and Alderman Thrower,
  who had shut himself in the ice house to count the takings, was killed by one blow from behind.
  The mallet had gone from the try-your-strength machine, and his cash box and flask have since
  turned up about the quay. The constable has shut the gates on twenty-five people, all of whom are
  very sorry.
victim:
  name: Alderman Horace Thrower
  background: >
    Sixty-three, coal merchant, landlord of half the town and chairman of nine committees, the
    Temperance League among them. He judged every class at the fête, and was to have spoken for an
    hour at four. He was widely respected, there being no alternative.
when: 15:00
crowd: >
  You are one of the townspeople and summer visitors who came to the fête and may not now go home.
  You all know each other by name, and none of you was fond of the Alderman.

shares:
  helpful: 20
  evasive: 40
  nervous: 15
  gossip: 25

killer:
  archetypes: [business-partner, former-police-officer, loyal-butler, talented-artist, wealthy-heir]
  mindset: >
    Pass as one of the crowd, no more and no less interesting than your neighbours. Keep to the
    words that you are given, add nothing to them, and never correct or explain them.

talk:
  - Alderman Thrower would have hated to miss all this attention.
  - Does anybody know whether the raffle is still on?
  - We're spared the Alderman's speech, though one shouldn't say so.
  - Everybody owed Thrower something, if only a grudge.
  - It'll be a big funeral. People will want to be sure.
  - Thrower disqualified my marrow once. I hardly think of it now.
  - Leaving Thrower in the ice house was considerate, in this heat.
  - Who'll judge the babies, with the Alderman gone?
  - Only last week Thrower put all our rents up.
  - I always said somebody would murder Thrower. Only as a figure of speech.
  - The widow is said to be resting, and eating well.
  - A murder will be a hard thing to follow next year.
  - To be fair, Thrower was equally rude to everyone.
  - Nine committees the Alderman chaired, and now they'll all finish early.
  - The murderer must be a visitor. Locals would have waited until Monday.
  - Poor Thrower never could see a door without locking it.
  - They'll want a subscription for the Alderman's statue next.
  - Say what you like, the Alderman was always punctual.
  - With the maroon going off, Thrower can't have heard a thing.
  - One blow, from behind. Thrower would have approved of the economy.
  - Fancy dying with a pink carnation in your lapel.
  - That mallet pulls to the left, as anyone will tell you.
  - A bathing towel round the mallet, and there'd be no noise.
  - All that fuss over a cash box full of French pennies.
  - I dare say Thrower's last taste on earth was ginger wine.
  - The Alderman won't be needing those new spats now.
  - Such a shame about the Alderman's spectacles, and gold rims too.
  - Trust Thrower to go with a peppermint half finished.

vignettes:
  - id: lifeboat
    name: the lifeboat
    x: 12
    y: 12
    look: boat
    description: >
      The Prudence Ann sits on her carriage, freshly painted and dressed with flags. Visitors may
      climb aboard for twopence.
    remarks:
      - They've painted the lifeboat so thickly she may not float.
      - Twopence to board the lifeboat! It's free if you're drowning.
      - A small boy is being pulled out of the lifeboat again.
      - Those flags on the lifeboat spell something rather rude.
      - Plenty of room to hide under the lifeboat, I notice.
      - Nobody had better get wrecked while the lifeboat looks so nice.
      - How fast does the lifeboat go? As far as Holland, say?

  - id: bandstand
    name: the bandstand
    x: 38
    y: 8
    look: stage
    description: >
      The town's silver band is looking for something solemn to play, and has brought only dance
      tunes and marches.
    remarks:
      - That noise from the bandstand is a polka, slowed out of respect.
      - One can say anything near the bandstand and not be overheard.
      - The trombone on the bandstand is a bar ahead, and gaining.
      - They're emptying the tuba over the side of the bandstand.
      - Somebody should tell the bandstand that we've suffered enough.
      - Is that a hymn from the bandstand, or are they tuning?
      - I don't care for the way the bandstand keeps playing waltzes.

  - id: tea-tent
    name: the tea tent
    x: 63
    y: 10
    look: tent
    description: >
      Trestles, rock cakes and an urn of great age. Sweet tea is being prescribed for shock, at the
      usual price.
    remarks:
      - The tea tent is doing very well out of the shock.
      - You could fell a man with a bun from the tea tent.
      - They're watering the milk in the tea tent, if you want a crime.
      - Listen to that urn in the tea tent. It can't last.
      - Every voice in the tea tent carries straight through the canvas.
      - Avoid the fish paste in the tea tent. One inquest is enough.
      - Somebody in the tea tent is washing up very thoroughly.

  - id: palmist
    name: the palmist's hut
    x: 88
    y: 14
    look: hut
    description: >
      A bathing hut hung with shawls, in which Madame Zara, who is otherwise the postmistress, reads
      hands at sixpence a pair.
    remarks:
      - You'd think the palmist's hut might have given some warning.
      - Sixpence at the palmist's hut, and she's only read your post.
      - Everyone leaves the palmist's hut expecting a legacy.
      - I'm not showing my hands at the palmist's hut. Not today.
      - Is that incense from the palmist's hut, or kippers?
      - They're promising long journeys at the palmist's hut. I'd like one.
      - The curtain of the palmist's hut keeps twitching.

  - id: fish-crates
    name: the fish crates
    x: 10
    y: 62
    look: crates
    description: >
      The week's empties, stacked out of the way and draped with bunting. The gulls are not
      deceived.
    remarks:
      - No amount of bunting will sweeten the fish crates.
      - That gull on the fish crates knows something.
      - Don't lean on the fish crates. It never washes out.
      - The cat behind the fish crates is having a lovely day.
      - If you notice a smell, it's the fish crates and not me.
      - Children keep climbing the fish crates in hopes of seeing the body.
      - Nobody would search the fish crates, would they? Not in August.

  - id: fountain
    name: the Jubilee fountain
    x: 36
    y: 50
    look: fountain
    description: >
      Put up in May for the King's Silver Jubilee. Its bronze dolphin spouts by fits and starts.
    remarks:
      - Stand clear of the Jubilee fountain. It spits.
      - The dolphin on the Jubilee fountain has the Alderman's chin.
      - Handy for rinsing one's cuffs, the Jubilee fountain.
      - Three months old, the Jubilee fountain, and green already.
      - There's a terrier in the Jubilee fountain, and nobody's claiming it.
      - Pennies in the Jubilee fountain! Somebody's had a wish granted.
      - I hope the King never hears the Jubilee fountain gurgle like that.

  - id: coconut-shy
    name: the coconut shy
    x: 65
    y: 54
    look: stall
    description: >
      Three balls a penny. The same five coconuts have attended every fête since the war.
    remarks:
      - They glue them on at the coconut shy, you know.
      - Every thud from the coconut shy goes right through me.
      - There's some worryingly good aim at the coconut shy today.
      - Is it quite tasteful, keeping the coconut shy open?
      - One of the nuts at the coconut shy is older than me.
      - Never ask me to try the coconut shy. I've no arm at all.
      - The queue for the coconut shy looks oddly cheerful.

  - id: sycamore
    name: the old sycamore
    x: 90
    y: 64
    look: tree
    description: >
      The only tree on the quay, bent inland by the wind. Lost children and tired relations are left
      in its shade.
    remarks:
      - Even the old sycamore looks as if it's trying to leave.
      - Somebody's aunt is still unclaimed under the old sycamore.
      - Half the initials on the old sycamore have been crossed out.
      - There's a boy up the old sycamore, refusing all terms.
      - Shady spot, the old sycamore. I mean that literally.
      - Something sticky keeps dripping off the old sycamore.
      - That low branch on the old sycamore makes my collar feel tight.

props:
  - id: mallet
    name: the mallet
    x: 25
    y: 30
    look: tool
    description: >
      The mallet from the try-your-strength machine, with only its handle showing from a tightly
      knotted sack. You cut the cord, and find that its head was muffled for the blow in a knitted
      tea cosy. It was tied up before it left the ice house, so nobody in the crowd can have seen
      that.
    giveaways: [tea cosy]
    slips:
      - Not very dignified for an alderman, being felled with a tea cosy.
      - A tea cosy over the mallet, and nobody hears a thing.
      - Some good soul knitted that tea cosy, and now look.
    killer_says:
      - I hear you've seen the mallet. Heavy, are they, those things?
      - Half the town has had a swing with the mallet.
      - You gave the mallet a good long look, I thought.

  - id: photograph
    name: the photograph
    x: 51
    y: 28
    look: paper
    description: >
      A while-you-wait snap, thrown away because the sitter had wandered off. It shows the Jubilee
      fountain and twenty yards of cobbles on every side, without a soul in sight. Behind, the
      harbour clock stands at three, under the smoke of the maroon.
    rules_out: [fountain]
    killer_says:
      - Am I in the photograph? I never come out well.
      - They say you've found the photograph. Anybody we know?
      - I shouldn't have thought the photograph was worth your time.

  - id: cash-box
    name: the cash box
    x: 76
    y: 68
    look: box
    description: >
      The fête's cash box, carried off from the ice house, locked again and dropped here. You force
      the lid: the takings are gone, and trouser buttons have been put in to make it rattle. It has
      no slot and the key is missing, so nobody in the crowd can have seen inside.
    giveaways: [trouser buttons]
    slips:
      - A whole day's fête, and only trouser buttons to show for it.
      - Well, trouser buttons won't buy the crew new oilskins.
      - Fancy Thrower's precious cash box ending up full of trouser buttons.
    killer_says:
      - So you've been at the cash box. Did we do well?
      - I was never trusted with the cash box. Nobody was.
      - Will the committee be getting the cash box back?

  - id: parcel
    name: the stained parcel
    x: 40
    y: 83
    look: cloth
    description: >
      Something long and stiff, rolled in a cloth through which a dark stain has spread. It proves
      to be a Yarmouth herring, smoked to a deep red, with a raffle ticket on its tail.
    killer_says:
      - Rather you than me, opening the stained parcel.
      - People have been stepping round the stained parcel most politely.
      - Was the stained parcel as nasty as it looks?

  - id: notice
    name: the wasp notice
    x: 52
    y: 76
    look: sign
    description: >
      "WASPS. The tea tent and all ground within twenty yards will be cleared and roped off from
      half past two until half past three." Underneath, the constable has pencilled, "Done. Stood
      guard throughout. Nobody crossed the rope. Stung twice."
    rules_out: [tea-tent]
    killer_says:
      - You've read the wasp notice? I never read notices.
      - Surely the wasp notice isn't evidence of anything but wasps.
      - I saw you copying out the wasp notice. Very thorough.

  - id: flask
    name: the flask
    x: 83
    y: 91
    look: bottle
    description: >
      The Alderman's vacuum flask, labelled Barley Water, which he let nobody touch. The stopper is
      screwed down so hard that not a whiff escapes; when it gives, you smell cherry brandy. Two
      cups were poured behind the ice-house door, and nobody in the crowd can have seen what went
      into them.
    giveaways: [cherry brandy]
    slips:
      - At least Thrower had a drop of cherry brandy first.
      - So much preaching, and the Alderman partial to cherry brandy.
      - I dare say the cherry brandy kept out the cold, poor Thrower.
    killer_says:
      - You've had the top off the flask, I hear.
      - One never saw the Alderman without the flask.
      - I can't think what you expect to get from the flask.

actors:
  - id: gotts
    name: Mrs Gotts
    x: 13
    y: 29
    description: >
      A stout woman in a white apron and a headscarf, who dresses crabs and is never without the
      knife.
    clothes: apron
    colour: white
    hat: scarf
    build: stout

  - id: pye
    name: Canon Pye
    x: 35
    y: 31
    description: >
      A tall clergyman in a black coat and a broad hat, who had prayed for a fine day and nothing
      more.
    clothes: coat
    colour: black
    hat: brimmed
    build: tall

  - id: blyth
    name: Major Blyth
    x: 27
    y: 15
    description: >
      A stout old soldier in a brown suit and a bowler, who ducked when the maroon went up.
    clothes: suit
    colour: brown
    hat: bowler
    build: stout

  - id: larwood
    name: Miss Larwood
    x: 66
    y: 26
    description: >
      A tall schoolmistress in a yellow dress and a cloche, who keeps counting heads.
    clothes: dress
    colour: yellow
    hat: cloche
    build: tall

  - id: dack
    name: Coxswain Dack
    x: 77
    y: 32
    description: >
      A broad man in a navy jersey and a cap, who has saved forty lives and liked few of them.
    clothes: jersey
    colour: navy
    hat: cap
    build: stout

  - id: mace
    name: Dr Mace
    x: 99
    y: 22
    description: >
      A retired doctor in a grey suit and a bowler, who is hurt that nobody has asked his opinion.
    clothes: suit
    colour: grey
    hat: bowler
    build: middling

  - id: orford
    name: Lady Orford
    x: 9
    y: 45
    description: >
      A tall woman in a plum dress and a vast hat, who declared the fête open and now cannot leave
      it.
    clothes: dress
    colour: plum
    hat: brimmed
    build: tall

  - id: nudd
    name: Ted Nudd
    x: 21
    y: 47
    description: >
      A short, bareheaded deckhand in a rust jersey, with more money on him than usual.
    clothes: jersey
    colour: rust
    hat: bare
    build: short

  - id: riches
    name: Nurse Riches
    x: 17
    y: 77
    description: >
      The district nurse, in a blue coat and a cloche, who knows what everybody takes at night.
    clothes: coat
    colour: blue
    hat: cloche
    build: middling

  - id: kerrison
    name: Mr Kerrison
    x: 51
    y: 44
    description: >
      A stout butcher in a red apron and a boater, who wishes that people would look at someone
      else.
    clothes: apron
    colour: red
    hat: boater
    build: stout

  - id: howlett
    name: Dolly Howlett
    x: 54
    y: 61
    description: >
      A short, bareheaded barmaid in a pink dress, who came second for Carnival Queen.
    clothes: dress
    colour: pink
    hat: bare
    build: short

  - id: utting
    name: Mr Utting
    x: 64
    y: 87
    description: >
      A tall undertaker in a black suit and a bowler, who happens to have his tape with him.
    clothes: suit
    colour: black
    hat: bowler
    build: tall

  - id: cubitt
    name: Mrs Cubitt
    x: 88
    y: 41
    description: >
      A stout landlady in a green coat and a cloche, who has won the jam prize by fair means and
      otherwise.
    clothes: coat
    colour: green
    hat: cloche
    build: stout

  - id: amis
    name: Old Amis
    x: 35
    y: 71
    description: >
      A small, ancient bait-digger in a grey jersey and a cap, who is deaf when it suits him.
    clothes: jersey
    colour: grey
    hat: cap
    build: short

  - id: tuck
    name: Miss Tuck
    x: 26
    y: 65
    description: >
      A short librarian in a teal dress and a boater, who reads the new murders before she lends
      them.
    clothes: dress
    colour: teal
    hat: boater
    build: short

  - id: rix
    name: Captain Rix
    x: 76
    y: 57
    description: >
      The tall harbourmaster, in a navy coat and a peaked cap, who is sick on anything that floats.
    clothes: coat
    colour: navy
    hat: cap
    build: tall

  - id: fenn
    name: Mr Fenn
    x: 99
    y: 43
    description: >
      A summer visitor in a white suit and a boater, who arrived with very little luggage.
    clothes: suit
    colour: white
    hat: boater
    build: middling

  - id: bunn
    name: Ivy Bunn
    x: 65
    y: 69
    description: >
      A herring girl in a blue apron and a headscarf, who has twice rung the try-your-strength bell.
    clothes: apron
    colour: blue
    hat: scarf
    build: middling

  - id: loades
    name: Mr Loades
    x: 7
    y: 94
    description: >
      A short, bareheaded ironmonger in a brown apron, who can copy any key while you wait.
    clothes: apron
    colour: brown
    hat: bare
    build: short

  - id: daplyn
    name: Mrs Daplyn
    x: 28
    y: 89
    description: >
      A widow in a black dress and a wide hat, who has buried three husbands and looks well on it.
    clothes: dress
    colour: black
    hat: brimmed
    build: middling

  - id: grimes
    name: Sid Grimes
    x: 18
    y: 95
    description: >
      A rabbit-catcher in a cap and a brown coat, one pocket of which is moving.
    clothes: coat
    colour: brown
    hat: cap
    build: middling

  - id: verrall
    name: Miss Verrall
    x: 54
    y: 94
    description: >
      A tall, bareheaded young woman in a red jersey, who drives too fast and has parked facing the
      road.
    clothes: jersey
    colour: red
    hat: bare
    build: tall

  - id: spall
    name: Mr Spall
    x: 74
    y: 87
    description: >
      A short, bareheaded bank clerk in a blue suit, who has not taken a holiday in eleven years.
    clothes: suit
    colour: blue
    hat: bare
    build: short

  - id: leeder
    name: Granny Leeder
    x: 91
    y: 97
    description: >
      A tiny old woman in a plum coat and a headscarf, who has brought sandwiches and means to see
      it out.
    clothes: coat
    colour: plum
    hat: scarf
    build: short

  - id: woodhouse
    name: Mr Woodhouse
    x: 93
    y: 79
    description: >
      A tall birdwatcher in a green jersey and a floppy hat, whose field glasses seldom point at
      birds.
    clothes: jersey
    colour: green
    hat: brimmed
    build: tall

notes: >
  This killing has nothing to do with the one at the house. The seed picks the killer and deals the
  profiles, so every line must suit every speaker, and no actor's description is a clue.


  Three things can give the killer away. Asked again, they name a different place. They claim the
  fountain or the tea tent, which the photograph and the wasp notice rule out. Or they mention what is
  hidden in the mallet's sack, the cash box or the flask. The stained parcel means nothing.


  The last ten lines of small talk sound like guilty knowledge, but are public facts or wrong guesses.
  Only the props tell them from a real slip, so keep each giveaway out of all other text.
