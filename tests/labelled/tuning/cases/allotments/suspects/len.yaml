name: Len Cattermole
archetype: wealthy-heir
bio: The victim's younger brother, and runner-up for nine years.
knows:
- Norris sat up with his leeks the night before every show.
testimony:
- id: friday
  asked:
  - "Can you account for Friday night?"
  says: Home, washing my onions. Wife'll tell you.
- id: brother
  asked:
  - "Were you and your brother on good terms?"
  says: Hadn't had a proper chat since 2009. It was over Dad's seed.
- id: last
  asked:
  - "Last you saw of him?"
  says: Eight, as I was leaving. In his deckchair with a flask.
- id: will
  asked:
  - "Who inherits?"
  says: Me, I suppose. A bungalow and nine cups.
- id: leeks
  asked:
  - "Who salted the leeks?"
  says: Could be rust, that. Could be anything.
- id: lately
  asked:
  - "Was anything worrying him?"
  says: He'd opened some letter by mistake. Gave it me to mind, which shook me. Here.
  grants:
  - letter
- id: who
  asked:
  - "Who do you reckon?"
  says: Half the site had cause. He'd warned thirty of us in writing.
- id: piotr
  asked:
  - "Piotr?"
  says: Decent lad. Grows a good cabbage.
- id: saffron
  asked:
  - "And the bee woman?"
  says: Daft, but harmless.
secrets:
- id: salted
  fact: You salted the leeks on Wednesday.
  cover: It is rust.
  says: I salted them. I only wanted to win once.
  unlock:
    evidence:
    - salt
