name: Skip Vandermolen
archetype: wealthy-heir
bio: Counselor for Cabin 6, a rich kid with a guitar.
testimony:
  - id: alibi
    asked: ["Were you in your cabin all night?"]
    says: Not, like, technically. I was out on the lake with a friend till one. A gentleman doesn't say who.
  - id: fired
    asked: ["Did Gus fire you?", "The beer?"]
    says: He found my two cases of Molson in the boathouse and canned me. With one day left, dude.
  - id: flashlight
    asked: ["This your flashlight?"]
    says: Yeah. Set it down getting the canoe out at eleven. Nobody was there then.
  - id: speech
    asked: ["What did Gus say at the bonfire?"]
    says: That after Monday nobody could ever sell this place. Everyone cheered. His brother walked off. Last I saw of Gus.
  - id: gus
    asked: ["What was he like?"]
    says: Total drill sergeant. Knew every kid's name, though.
  - id: saw
    asked: ["Spot anyone around?"]
    says: A cigarette glowing on the dock, maybe eleven thirty. Then a splash. Gus didn't smoke.
  - id: why_here
    asked: ["Why do you work here?"]
    says: Flunked out of Dartmouth. Dad said it was this or the Navy.
secrets:
  - id: father
    fact: Your father's firm made the condo offer.
    cover: You know nothing about any condos.
    says: The condo guys are my dad's company. I kind of told him about the lake.
    unlock: {topics: [why_here]}
