name: Morag Tait
archetype: business-partner
bio: Landlady of the Selkie Inn and volunteer coastguard. A widow.
knows:
  - You saw Rennie's coat dripping on its hook at six, before he had been out.
  - Rennie has not taken a drink in seven years.
  - The ferry will not run before Thursday.
testimony:
  - id: closing
    asked: ["What did you do after closing time?"]
    says: Put them all out at ten, washed up by candle, then sat upstairs with the coastguard set till midnight. Shetland will have me on tape.
  - id: bar
    asked: ["What went on in the bar last night?"]
    says: Magnus gave out that he was selling up and Erlend went for him. I got between them with the mop. Magnus left at ten on his own, towards the pier.
  - id: sober
    asked: ["Was he drunk?"]
    says: One half pint all night, and he left some of that. Whoever says he fell down drunk is wrong.
  - id: radio
    asked: ["Anything on the radio?"]
    says: A yacht in bother off the Ness. I called the harbour office three times and got nothing. It's on the sheet, take it.
    grants: [logbook]
  - id: marigold
    asked: ["The Marigold", "What happened to your husband?"]
    says: My Peter knew that channel blind. They called it his mistake. I've always said the harbour light was dark that night, and Magnus was on the pier and would never tell.
  - id: note
    asked: ["Did you write this note?"]
    says: That's Magnus's own writing. He had two like it, and he put one through somebody's door.
  - id: kuba
    asked: ["Ask about the deckhand"]
    says: Kuba lodges in my back room. Sends every penny home. He's a good boy and folk are quick to blame a stranger.
  - id: rennie
    asked: ["Ask about the harbour master"]
    says: Keeps himself to himself. He was my best customer once. He can't look me in the face.
  - id: village
    asked: ["What would the sale mean for the village?"]
    says: Five jobs, then the school, then me. There's sixty of us left. Nobody here wished him well last night.
  - id: ice-house
    asked: ["Who uses the ice house?"]
    says: Nobody since the plant shut. It's padlocked, and the key hangs in the harbour office.
  - id: accusation
    asked: ["I think you did it."]
    says: He was the one man who could clear my Peter's name. Why would I shut his mouth?
