format: 1
title: Death at Lantern House
language: en
summary: >
  The Norfolk coast, January 1935. At dinner last night Vivienne Chen announced that somebody in
  the room had been robbing her, and had until breakfast to own up. At eight she climbed to her
  tower, where every night at half past nine she lit the great oil lantern by hand. The lantern
  shone on time. At ten her butler found her stabbed. The doctor will say only that she died
  after half past eight. The carving knife turned up in her stepson's study, and nobody has
  owned up to anything.
victim:
  name: Vivienne Chen
  background: >
    Born Vivienne Wu, sixty-six, senior partner in Chen & Wu, makers of lighthouse lamps. After
    her husband drowned she founded the Lifeboat Widows' Fund, and lit the lantern for him
    nightly. She was generous, observant, and at her funniest when angry.

places:
  - {id: house, names: [house, indoors]}
  - {id: kitchen, names: [kitchen, pantry, below stairs], inside: house}
  - {id: dining-room, names: [dining room], inside: house}
  - {id: library, names: [library], inside: house}
  - {id: billiard-room, names: [billiard room], inside: house}
  - {id: study, names: [study], inside: house}
  - {id: office, names: [estate office, office], inside: house}
  - {id: bedroom, names: [bedroom], inside: house}
  - {id: dressing-room, names: [dressing room], inside: house}
  - {id: wardrobe, names: [wardrobe], inside: dressing-room}
  - {id: tower, names: [tower, lantern room], inside: house}
  - {id: outdoors, names: [outdoors, outside, grounds]}
  - {id: terrace, names: [terrace], inside: outdoors}
  - {id: boathouse, names: [boathouse, boat house], inside: outdoors}
  - {id: lane, names: [lane, pillar box, postbox, lodge gate], inside: outdoors}

evidence:
  - id: bloody_knife
    name: Bloody carving knife
    description: >
      The carver from the dining-room sideboard, found in the desk in Marcus's study. The handle
      has been wiped and the blade has not.

  - id: lodge_statement
    name: Lodge keeper's statement
    description: >
      "Miss Price come out of the house at nine with a letter for the pillar box, and went back
      in at ten past. No stranger passed my gate all night. The lantern lit on the very stroke
      of half past nine, and wonderful bright."
    shows:
      - {who: eleanor, where: lane, from: 21:00, to: 21:10}

  - id: telephone_slip
    name: Telephone exchange slip
    description: >
      A trunk call from the estate office to Consolidated Electric, Liverpool, from 8.40 to 9.10
      pm. The operator, who never listens, says that Mr Wu talked throughout.
    shows:
      - {who: richard, where: office, from: 20:40, to: 21:10}

  - id: last_will
    name: Vivienne's will
    description: >
      To Marcus, the house and forty thousand pounds, in trust until he is forty. To Richard,
      her shares. To Eleanor Price, two thousand pounds. To Juno Farrow, her half of their
      gallery. To Walter Haddow, the barometer.

  - id: grocers_bill
    name: Grocer's bill
    description: >
      Made out privately to Miss E. Price, for four dozen of the cheapest claret in Norfolk, "as
      usual". The house is famous for its cellar.

  - id: cigarette_case
    name: Marcus's cigarette case
    description: >
      Silver, engraved M.C. It got into Vivienne's wardrobe, in the dressing room at the foot of
      the tower, at some time after dinner began. The furs have been sat on.
    available: false
    shows:
      - {who: marcus, where: wardrobe, from: 20:45, to: 21:20}

  - id: paint_box
    name: Juno's paint box
    description: >
      Found in the boathouse at half past ten last night, with the colours still wet and a
      candle burnt to the stub. The boathouse faces the terrace and the tower.
    available: false
    shows:
      - {who: juno, where: boathouse, from: 20:15, to: 22:00}

  - id: marcus_statement
    name: Marcus's statement
    description: >
      At nine, one person went up to the tower. Vivienne said, "Come in, all nine of you."
      Something fell, and the visitor came down ten minutes later. Marcus thinks that Price
      might see the joke.
    available: false

  - id: returned_hams
    name: Carrier's note for nine hams
    description: >
      Of thirty-one Christmas hams sent to the pensioners of the Widows' Fund, nine could not be
      delivered, because the widows do not exist. Across the foot Vivienne has written, "Ask the
      treasurer."
    available: false

  - id: sketches
    name: Juno's sketches
    description: >
      The house from the boathouse, timed by the stable clock. At nine the moonlit terrace is
      empty from end to end. At half past nine the lantern is shining white, though its oil
      flame is amber. Richard is the authority on lamps.
    available: false
    shows:
      - {who: walter, where: terrace, at: 21:00, negated: true}

  - id: fitters_docket
    name: Fitter's docket
    description: >
      Chen & Wu, 14 November. "To fitting one electric standby lamp in tower, white, with time
      switch. Working of same shown to the gentleman present." Signed, W. Haddow.
    available: false

solution:
  who: walter
  what: >
    Stabbed Vivienne Chen with the carving knife, and made it seem that she was alive half an
    hour later.
  where: tower
  when: 21:00
  why: >
    As treasurer of her Widows' Fund he had drawn the pensions of nine invented widows for
    eleven years. She found out when their Christmas hams came back.
  how: >
    He set the tower's electric standby lamp to come on at half past nine, left the knife in
    Marcus's desk and sat down to chess with Richard. Alone with the body at ten, he switched
    off the electric lamp and lit the oil.
  proof: [marcus.overheard, eleanor.hams, juno.white-light, richard.time-switch, walter.alibi, walter.lantern, walter.fund, walter.confession]

notes: |
  Everybody in the room had been robbing Vivienne, and each thought that she meant them. She knew only about Haddow.

  WHAT HAPPENED
  19:50  Vivienne gives the thief until breakfast.
  20:00  She goes up the tower. Eleanor returns the carver to the sideboard.
  20:15  Juno goes to the boathouse to wait for a picture dealer, and sketches.
  20:40  Richard telephones Liverpool from the estate office, until 21:10.
  20:45  Marcus creeps into the dressing room with paste pearls, and ends up in the wardrobe.
  21:00  Eleanor walks to the pillar box. Haddow climbs the tower and stabs Vivienne.
  21:10  He sets the time switch, comes down, plants the knife and washes his hands.
  21:15  He proposes chess to Richard, and keeps asking the time.
  21:30  The electric lamp comes on, white and punctual. The oil lamp was never either.
  22:00  Eleanor finds the body. Haddow clears the room, borrows matches and lights the oil.
  22:30  He finds Juno's paint box, and is pleased to have another suspect to offer.

  THE CHAIN OF PROOF
  Witness: Ask Eleanor what she found (cigarette_case). Show it to Marcus, and ask what he heard (marcus_statement).
  Motive: Show that statement to Eleanor (returned_hams). Or show her lodge_statement and ask about the letter.
  Opportunity: Ask Haddow what he found, or whom he suspects (paint_box). Show it to Juno, and ask what she saw (sketches).
  Time: Show the sketches to Richard (fitters_docket).
  Confession: Show Haddow all four, in any order, and accuse him.

  RED HERRINGS
  Marcus's pearls, Richard's sale, Juno's Turner and Eleanor's claret explain why each looks guilty. The proof needs none of them.

  MOOD IS NO GUIDE
  Haddow starts at 9 and gains 1.1 times. Marcus (16, 1.5) and Juno (13, 1.3) are jumpier, and the knife upsets Eleanor, Marcus and Juno more than it does him. Nobody who lists bloody-knife-trauma is guilty, so it fires only when a plan or the designer makes them so.
