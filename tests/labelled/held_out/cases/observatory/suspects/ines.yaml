name: Ines Valdivia
archetype: talented-artist
bio: Reiss's doctoral student, from Santiago.
knows:
  - You noticed that the darkroom trays were dry at two o'clock.
testimony:
  - id: alibi
    asked: [Where were you at one?]
    says: In the library, writing my resignation. Four drafts. When the lights went I finished by candle, and Mr Bell came in to borrow a match.
  - id: discovery
    asked: ["Did he steal your discovery?"]
    says: I found the supernova on the ninth. Me. He cabled it to Harvard under his own name. Look at the envelope, you can see where my initials were.
    grants: [plate]
  - id: outburst
    asked: [What happened at dinner?]
    says: He proposed a toast to his own good eyes. I threw my wine and said a stupid thing about his neck. Then I ran out.
  - id: supervisor
    asked: [What sort of man was the professor?]
    says: A thief, and the best teacher I ever had. He'd take your credit, but he would cut off his hand before he changed a number.
  - id: karin
    asked: [Dr Lindqvist?]
    says: I wanted to be her. But he had me remeasure some of her plates last month, and for some of the galaxies I couldn't find any plate at all.
  - id: brother
    asked: [Why are the police looking for your brother?]
    says: He printed leaflets. I have not seen him since September, and it has nothing to do with this.
secrets:
  - id: hidden
    fact: Your brother hid in the old dome until last week.
    says: He was here, in the old dome. He crossed to Argentina before the snow. The professor knew and never said a word.
    unlock: {topics: [brother], min_suspicion: 40}
