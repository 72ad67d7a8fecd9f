name: Bence Szalai
archetype: wealthy-heir
bio: Renata's son. Runs the breathwork classes.
knows:
  - You lost your wristband in the lake in June and never replaced it.
testimony:
  - id: whereabouts
    asked: ["Where were you around eleven?"]
    says: Out in the yurt, trying to get my nervous system back down. I went there straight after dinner and did two hours with the gong. I was by myself, though half the hotel probably heard it. I fell asleep on the cushions.
  - id: mother
    asked: ["Tell me about your mother."]
    says: She came from Hungary with one suitcase and never let anyone forget it. She wanted a surgeon and she got me. I loved her, we just couldn't be in a room together. Lately she wasn't sleeping, and I kept finding her up at the wellhead, staring.
  - id: dinner
    asked: ["What was the row at dinner about?", "When did you last speak to her?"]
    says: I asked her for forty thousand to open a retreat in Portugal. She said soon there'd be no money for anybody. I called her a vampire and knocked over a jug. That was half past eight, and it's the last thing I ever said to her.
  - id: inherit
    asked: ["Do you inherit?"]
    says: Her seventy per cent, I guess, and the house. I haven't seen the will. Yes, I've got debts, about eighteen grand on cards. I don't want to sell to that hotel chain, that was always Imogen's thing.
  - id: noticed
    asked: ["Notice anything odd that night?"]
    says: The boiler flue started roaring just before eleven, way louder than normal. And the office window was dark, which I only clocked because it usually shines right in the yurt. Later a car left pretty fast.
  - id: suspects
    asked: ["Who do you think did this?"]
    says: I don't like putting that energy on anyone. Imogen wanted the sale so badly she'd stopped eating. Marisol's a saint, she practically raised me. The old policeman had some private thing going with Mum, they were always whispering.
  - id: classes
    asked: ["What do you do at the spa?"]
    says: Breathwork, mornings and sunset, and sound baths at weekends. I trained in Bali. I came back three years ago when my juice company folded, and I live over the old stables.
  - id: accusation
    asked: ["You killed your mother."]
    says: She was my mum. I said something horrible to her and I've got to carry that. But I can't even kill wasps, ask anyone.
