name: Desmond Achebe
archetype: talented-artist
bio: A Sacramento orthodontist and the casino's biggest baccarat player.
testimony:
  - id: night
    asked: ["Where did you spend the night?"]
    says: At baccarat until one, then at the lounge bar. Around three I went and sat in my car on level four of the garage. I was working out what to tell my wife. Nobody saw me, I sincerely hope.
  - id: debt
    asked: ["How much did you owe?", "Why is your marker torn?"]
    says: Two hundred and forty thousand, and there's a second mortgage besides. Vic cut off my credit at one. Then at a quarter past two he found me at the bar, tore the marker in half and barred me for life. He said it was a going-away present, and I never saw him again.
  - id: knew
    asked: ["How well did you know Dragomir?"]
    says: Seven years of weekends. I straighten teeth Monday to Friday and drive up on Saturday. He comped my suite and asked after my boys. I thought of him as a friend, which is how they get you.
  - id: garage
    asked: ["See or hear anything?"]
    says: Only in the garage, at about twenty to four. A woman in a long coat was waiting at the valet stand below me with a gym bag. She wouldn't let the boy put it in the trunk. I only saw the top of her head.
  - id: guess
    asked: ["Any idea who'd do this?"]
    says: I only know them as a customer. The daughter threw a drink at him in front of everyone. The manager, Lorna, once had me pay a marker in cash with no receipt. The security man has always been decent to me.
  - id: accusation
    asked: ["You killed him over your debt."]
    says: He had just forgiven it! He was the only man alive who could tell you so. I have never so much as held a gun.
