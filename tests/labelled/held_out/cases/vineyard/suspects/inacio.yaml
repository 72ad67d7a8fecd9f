name: Inácio Sousa
archetype: talented-artist
bio: Foreman of the pickers. Portuguese; comes every autumn and plays the accordion.
knows:
  - You saw that nobody but the Englishman had a cigar at supper.
  - Hail took a third of the crop in August.
testimony:
  - id: playing
    asked: ["Where were you near midnight?"]
    says: In the barn, on a barrel, playing. From ten until two. If I stop one minute, thirty people shout.
  - id: wages
    asked: ["You quarrelled with him about the wages."]
    says: He cut us from twelve francs to nine, because of the hail. Friday I shouted, yes, I showed my fist. Saturday he came and paid the twelve. He said he would not be one more thief on this land.
  - id: seen
    asked: ["Did you notice anyone near the vat house?"]
    says: Through the barn door I saw two men cross the yard with one lantern. Later, no lantern, only a small red point, going along the wall from shutter to shutter.
  - id: carts
    asked: ["Night carts?"]
    says: We sleep over the stable, we hear them. Empty casks do not make a horse sweat. This paper fell from one, I kept it.
    grants: [waybill]
  - id: madame
    asked: ["What is Madame Hélène to you?"]
    says: She is the lady of the house. She brings the soup to the rows herself. I teach her boy a little music, nothing more.
  - id: himself
    asked: ["How did you come to work here?"]
    says: I came to France with the army, in 1917, and there was nothing to go home for. Winter I lay rails, autumn I come here. Seven harvests now.
