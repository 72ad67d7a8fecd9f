name: Rupert Sayle
archetype: business-partner
guilty: true
bio: Commercial director, up from London; holds a fifth of the shares.
testimony:
  - id: friday
    asked: ["How did you spend Friday evening?"]
    says: At the ceilidh, mostly, being flung about. I slipped out at twenty to nine to ring a distributor in New York. I sat in my car at the pier for about forty minutes, alone. I saw nobody, and I was back for the raffle.
    claims: [{where: pier, from: "20:40", to: "21:20"}]
    lie: true
    broken_by: [lab_report]
    when_broken: All right, I looked in at the distillery. He wanted to talk about the cask.
  - id: murdo
    asked: ["How was your working relationship with Murdo?"]
    says: He was a legend, and I was the ghastly man who made him do labels. Six years of creative tension. He could be terribly rude but there was real respect. He seemed his usual self to me.
  - id: last_sight
    asked: ["When was your last contact with him?"]
    says: Just after his speech, by the tea urn. I said well done. He grunted and went for his coat. I don't know where he was going.
  - id: cask
    asked: ["Tell me about cask 88."]
    says: Our last 1964, and the jewel in the crown. Ms Hamada's client is paying one point two million for it. I did the paperwork and the provenance is impeccable. Whatever Murdo scribbled on that bottle, his palate wasn't what it was.
  - id: takeover
    asked: ["Do you gain from his death?", "The takeover?"]
    says: Not a penny, I have my twenty per cent either way. A French group offered eighteen million last spring and Murdo put the letter in the kiln. I thought that a pity. We owe the bank three million.
  - id: tun_room
    asked: ["Who touched the fan and the ladder?"]
    says: No idea, I don't do the plumbing. The tun room's never locked, nothing here is. I gather there's some sort of gas. I'd assumed a cleaner tidied the ladder away and it was a dreadful accident.
  - id: others
    asked: ["If it was murder, then who?"]
    says: Well, Dougal was the only one on site, and he's been helping himself from the warehouse for years. Catriona gets the lot and was sick of waiting. I'd leave Ms Hamada out of it, she's a client.
  - id: role
    asked: ["What brought you to the island?"]
    says: I was in champagne, then briefly in hedge funds. I bought in six years ago to do sales and marketing. Exports have trebled. I come up one week in four.
  - id: accusation
    asked: ["You pulled up that ladder."]
    says: Oh, blame the Englishman, naturally. The man was the entire brand. Why on earth would I kill the face on the bottle?
secrets:
  - id: confession
    fact: You sold the real 1964, refilled the cask, and trapped Murdo when he found out.
    cover: The cask is genuine.
    says: I told him it was leaking and down he went. All I did was lift a ladder.
    unlock: {broken: [friday], evidence: [lab_report]}
