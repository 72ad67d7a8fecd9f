name: Maureen Doyle
archetype: loyal-butler
bio: Night sister in charge of Ward 9, thirty-one years at the hospital.
knows:
  - You saw Dr Nair crying in the linen cupboard on Tuesday.
  - The ward camera has been out of order since August.
testimony:
  - id: alibi
    asked: [Where were you when he died?]
    says: At the nurses' station, bar a quarter of an hour from twenty past two when bed six pulled his drip out. My student, Chloe, was with me throughout.
  - id: found
    asked: [Who found the body?]
    says: I did. He wasn't answering his bleep so I went in at twenty to four. He was on his side with his shoes off, soaked in sweat. I put out the crash call but I knew.
  - id: alan
    asked: [How well did you know him?]
    says: Since he was a houseman who couldn't find a vein. He was a pig to the juniors and lovely to the patients. I was fond of him, God help me.
  - id: mood
    asked: [Had he been himself recently?]
    says: No. Not eating, snapping at shadows. I noticed his hand shaking over a dressing last week, and he saw me notice.
  - id: fridge
    asked: ["Who has the keys to the drug fridge?", "Is any insulin missing?"]
    says: I carry the keys, but that lock has been broken for a month and I've reported it twice. We were a pen short at the midnight count. Here's the sheet.
    grants: [stock_sheet]
  - id: coffee
    asked: [The coffee?]
    says: Not from my kitchen, we use mugs. That's out of the machine by theatres. He never fetched his own in his life.
  - id: priya
    asked: [What do you make of Dr Nair?]
    says: Good hands, no sleep. She's lost a stone since the spring and she jumps when a phone rings.
  - id: wife
    asked: [Did his wife come to the ward?]
    says: Helen swept in at about eleven with a big brown envelope. I could hear them through the office wall. She didn't sign out.
  - id: porter
    asked: [What about the porter?]
    says: Dez is a good lad when you can find him. I rang for him twice after two and got nothing.
  - id: doors
    asked: [Who can get onto the ward at night?]
    says: Staff with a card, or anyone I buzz in. There's a back door by the on-call room that I can't see from the desk. The room itself doesn't lock.
  - id: accusation
    asked: [Did you kill him?]
    says: Thirty-one years I've kept people alive on this ward. You should be ashamed.
secrets:
  - id: tremor
    fact: You altered notes to hide his tremor.
    says: I tidied the notes for him, twice. He only needed to get to his pension.
    unlock: {topics: [mood], min_suspicion: 40}
