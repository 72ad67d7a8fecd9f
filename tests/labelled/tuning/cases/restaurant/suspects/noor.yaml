name: Noor Haddad
archetype: talented-artist
bio: The sous-chef, six years at Brace.
knows:
  - Lucien takes the empty rare bottles home.
  - You saw Chef spit out a wine on Saturday and go very quiet.
testimony:
  - id: bar
    asked: ["Where'd you go after your shift, and who with?"]
    says: Clocked out 11:45, then Rossi's with the line cooks till three. There's karaoke video, unfortunately.
  - id: blowup
    asked: ["You threatened him with a knife?"]
    says: I was holding a knife, I'm a cook. We yelled because he put his name on my lamb dish again.
  - id: leaving
    asked: ["Are you opening your own place?"]
    says: Signed a lease in Pilsen. I told him Friday. He threw a pan and then offered me his old mixer.
  - id: walkin
    asked: ["How does the freezer door work?"]
    says: It latches itself, and there's a green knob inside to get out. It was on at eleven, I used it. Comes off with a corkscrew blade or a dime.
  - id: boss
    asked: ["What was he like as a boss?"]
    says: A nightmare. Best teacher I ever had.
  - id: left_him
    asked: ["Last you saw of him?"]
    says: On my way out. He was heading down to the cellar with a flashlight and didn't say bye.
  - id: front
    asked: ["Lucien?"]
    says: Nice watch for a guy on his salary. He was still there when I left.
  - id: wife
    asked: ["Gia?"]
    says: She kept the lights on for years and never got a thank you. Leave her alone.
  - id: critic
    asked: ["The review"]
    says: It was fair, that's what hurt. We'd had the same menu since 2019.
