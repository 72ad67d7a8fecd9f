name: Countess Vera Orlenko
archetype: wealthy-heir
bio: A Russian widow in berth five, who once owned the emeralds.
knows:
  - Miss Thiele had her notice from Reszke last week.
  - You smelled cigar smoke in the corridor after midnight.
testimony:
  - id: night
    asked: ["Where were you when he died, madame?"]
    says: In my berth from eleven, with cold cream on my face. I was quite alone, as I have been since 1919.
  - id: herself
    asked: ["Who are you, and why are you travelling to Trieste?"]
    says: I had four estates and now I hem blouses in Vienna. My son has found me a room in Alexandria, and the boat goes on Friday.
  - id: reszke
    asked: ["What manner of man was he?"]
    says: A crow in a fur collar. He could tell from your shoes how little you would accept.
  - id: emeralds
    asked: ["Tell me about the emeralds."]
    says: They were my mother's. I carried them out in a loaf and he gave me a tenth of their worth. I have not touched them since.
  - id: scene
    asked: ["You had words with him at dinner, I believe?"]
    says: I asked to see them once more, and he named a fee. I threw my wine at him. It was not good wine.
  - id: sounds
    asked: ["Did you hear anything through the partition?"]
    says: Two men, low, at about half past twelve. They spoke English. Then something heavy sat down.
  - id: last
    asked: ["Did you see him again after dinner?"]
    says: Towards eleven, in the corridor, in a purple dressing gown. We did not bow.
  - id: guess
    asked: ["Who would wish him dead?"]
    says: Everyone who ever sold to him. But we are too tired for murder. Look for somebody who still has hopes.
  - id: about_lomax
    asked: ["Your opinion of Mr Lomax?"]
    says: He has beautiful manners and bitten nails. I believe he plays the horses.
secrets: []
