name: Baptiste Roux
archetype: loyal-butler
bio: Cellar master at the Clos for forty years.
knows:
  - The master never smoked, and allowed no tobacco near the wine.
testimony:
  - id: evening
    asked: ["How did you spend the night of the supper?"]
    says: At table in the barn until eleven. Then I made my round of the vats, left every shutter open, and went home to my wife, who was awake and had opinions about the hour.
  - id: discovery
    asked: ["Tell me how you found him."]
    says: At half past five I saw the shutters closed and I ran. He lay on the skins in the third vat, the one we had drawn off. It took three of us and a rope.
  - id: fumes
    asked: ["Might it have been an accident?", "How does the gas kill?"]
    says: The gas lies in the vat like water, and a few breaths will fell a man. One lowers a candle first, and if it dies one stays out. He knew that at six years old. And a ladder does not climb out by itself.
  - id: master
    asked: ["What sort of master was he?"]
    says: Hard, and just. He never thanked me in forty years, and when my girl had the diphtheria he drove to Dijon through the snow for the serum.
  - id: carts
    asked: ["What are these carts that come at night?"]
    says: Empty casks, monsieur, returned from the station. They come late because the carter drinks.
  - id: key
    asked: ["Was the vat house locked?"]
    says: Never during the vintage. It must have air, and anyone may walk in. Only the bottle cellar has a key.
  - id: englishman
    asked: ["Your opinion of Mr Pell?"]
    says: He swallows when he tastes. He takes all we make, and pays promptly, and I wish he had never come.
  - id: neighbour
    asked: ["The feud with the neighbour?"]
    says: Old Gauthier and two metres of wall. It has gone on since 1894 and they both enjoyed it. Gauthier has been in bed with gout all month.
  - id: last_words
    asked: ["When did you last see him living?"]
    says: A little after eleven, in the yard. He asked me for the lantern and said that he would show someone what true wine smelled like.
secrets:
  - id: blending
    fact: You blended Algerian wine into the estate's casks for Pell, to pay your daughter's sanatorium.
    says: The casks were full. I mixed them in, three years running, God forgive me. The Englishman paid for my daughter's sanatorium.
    unlock: {evidence: [waybill], topics: [carts]}
