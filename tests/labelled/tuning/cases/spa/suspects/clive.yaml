name: Clive Ottaway
archetype: former-police-officer
bio: A long-stay guest with a bad hip; retired police inspector.
knows:
  - You saw the sauna paddle on its hook at nine.
  - The night porter was off sick on Sunday.
testimony:
  - id: whereabouts
    asked: ["Account for your movements that evening."]
    says: Dinner at half seven, then the lounge with a jigsaw until quarter past eleven. The barman was there throughout and served me two tomato juices. After that I went up to room fourteen and stayed there.
  - id: stay
    asked: ["Why are you staying here?"]
    says: Officially, the hip. I did thirty years in the fraud squad and I'm a widower, so my time's my own. I've been here five weeks. Between ourselves, Dr Szalai waived the bill if I'd keep my eyes open.
  - id: renata
    asked: ["How well did you know the deceased?"]
    says: She took a mole off my late wife and we'd swapped Christmas cards since. Straight as a die, not cuddly. She thought someone was robbing her and it was eating her up. I last spoke to her at nine on Sunday, when I gave her my findings.
  - id: noticed
    asked: ["Did you see or hear anything?"]
    says: Heels on the service stairs at ten to eleven, going down. The lights dipped shortly after, as they do when the boiler's working hard. The same heels came up at five past, quicker. I didn't see a face.
  - id: tanker
    asked: ["What is in your notebook?", "What about the tanker?"]
    says: A tanker calls at three in the morning, twice a week. It isn't oil, it's ordinary mains water, and it goes into the spring's cistern. I've logged eleven deliveries and who signed. You'd better take the notebook.
    grants: [tanker_notes]
  - id: suspects
    asked: ["Who's your money on?"]
    says: The son has the motive but couldn't plan a picnic. The masseuse is honest, bar a bit of cash work. The manager controls the books and stands to clear nearly two million from the sale. I'd look hard at her.
  - id: accusation
    asked: ["I think it was you."]
    says: Quite right to try it, I'd have done the same. But I've a barman for a witness and nothing to gain. Next question.
