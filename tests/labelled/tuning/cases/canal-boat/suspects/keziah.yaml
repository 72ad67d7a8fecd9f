name: Keziah Spragg
archetype: business-partner
bio: The dead man's wife, born on the boats.
knows:
  - Enoch's own windlass is brass and is still aboard.
testimony:
  - id: that_night
    asked: ["Where were you at ten o'clock, Mrs Spragg?"]
    says: In the cabin at my crochet, with the doors shut. Nobody by but the dog.
  - id: marriage
    asked: ["Was he a good husband?"]
    says: Twenty-two years. Hard in drink, fair out of it. I've known worse.
  - id: went_out
    asked: ["When did he leave the boat?"]
    says: Just afore ten. Said he'd a thing to settle and to keep the kettle on.
  - id: shawl
    asked: ["Why is your shawl wet?"]
    says: I went calling for him at midnight, in the rain. Walked right by the lock, God forgive me.
  - id: savings
    asked: ["What did he leave?", "The empty tin?"]
    says: The boat and the horse. The tin went on our Annie's schooling, eleven pound.
  - id: annie
    asked: ["Your child?"]
    says: Annie's nine. She's at my sister's in Braunston, learning her letters. He wanted her off the cut.
  - id: cargo
    asked: ["What was under the coal?"]
    says: Brandy, and he meant to give it up. He kept a tally of who he paid. I can't read it, you have it.
    grants: [tally]
  - id: sounds
    asked: ["Did you hear aught in the night?"]
    says: Paddles being drawn, and no boat coming. The dog never stirred, so it was a step he knew.
  - id: who
    asked: ["Who wished him harm?"]
    says: Somebody as had been bleeding him. He'd never say the name.
  - id: jem
    asked: ["Ask about the lad"]
    says: Jem's soft as butter. He'd not hurt a rat.
