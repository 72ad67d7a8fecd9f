name: Mateo Quispe
archetype: loyal-butler
bio: Night assistant and mechanic. Married to Rosa, the cook.
knows:
  - You saw small bootprints between the shed and the dome.
  - The dogs did not bark all night.
testimony:
  - id: alibi
    asked: [Why weren't you in the dome with him?]
    says: I was, until ten to one. Then the power failed and he shouted at me to go and fix it. I was twenty minutes in the generator shed.
  - id: generator
    asked: [What caused the power cut?]
    says: Somebody closed the fuel tap. It runs ten minutes on what is in the pipe, then it dies. Every light on the mountain was out, even the red one in the darkroom.
  - id: body
    asked: [Tell me how you found him.]
    says: I came back at ten past one and called up, and no answer. He was on the concrete by the pier, his glasses still on. I covered him with my poncho and rang the bell.
  - id: chain
    asked: [When was the safety chain last checked?]
    says: At sunset, by me, like every day. It was tight. That bolt does not walk out by itself.
  - id: tools
    asked: [Is this your spanner?]
    says: Yes, the nineteen. It hangs on the board at the foot of the dome stairs. Anyone can take it.
  - id: patron
    asked: [Did he treat you well?]
    says: Eighteen years of nights together. He shouted, but he paid for my daughter's school. He showed me Saturn.
  - id: road
    asked: [Could anyone have come from outside?]
    says: Two metres of snow at the pass, and no track on it. The plough comes Saturday, maybe. There is only us.
  - id: american
    asked: [What do you know about Bell?]
    says: He asks what everything costs. Twice I found him trying the door of the professor's office.
  - id: ghost
    asked: [Lights in the old dome]
    says: People say it's a dead miner. I say it is the moon on the glass. Better not to go there, the floor is bad.
