name: Odile Rooke
archetype: talented-artist
bio: The victim's wife, once a concert pianist.
knows:
  - You saw Sir Lucan in the corridor after two, in his stockinged feet.
testimony:
  - id: night
    asked: ["What did you do after dinner?"]
    says: I played that absurd aluminium piano until eleven. Then I went to cabin seven and took a sleeping powder, which did not work. I lay there alone, being sick in the storm. The stewardess brought me a basin at about two.
  - id: marriage
    asked: ["Was it a happy marriage?"]
    says: Fourteen years, and he was married to the ship for twelve. He was gentle and absent. I gave up my concerts for him and he did not notice. I meant to stay on in Rio without him, and he knew it.
  - id: goodbye
    asked: ["When was the last time you saw your husband?"]
    says: A little after midnight, when he came in for his torch. He was grey with worry and had been for weeks. He told me to sleep in my coat and shoes. Then he kissed my forehead, which was not his habit.
  - id: heard
    asked: ["Did anything disturb you?"]
    says: The walls are only cloth. At about a quarter to two I heard Anselm go by, talking to a man who smelled of cigars. Later one person came back, breathing hard. Then a tap ran for a long time.
  - id: estate
    asked: ["How are you left?"]
    says: With a rented house and four thousand shares in the Line. Anselm said that they would soon be fit for lighting fires. The insurance goes to the company, not to me. I shall give lessons.
  - id: enemies
    asked: ["Had he enemies?"]
    says: He had colleagues. Sir Lucan shouted at him at dinner and called him a coward. The Captain was stiff with him after Seville. The little rigger followed him about like a dog, so not he.
  - id: accusation
    asked: ["You killed your husband."]
    says: I was leaving him, monsieur. One does not need to do both. You are cruel, and I think also stupid.
secrets:
  - id: lover
    fact: A conductor named Teixeira is waiting for you in Rio.
    says: There is someone in Rio. Anselm wished us well.
    unlock: {topics: [marriage]}
