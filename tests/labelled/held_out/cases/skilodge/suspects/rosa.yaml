name: Rosa Archuleta
archetype: loyal-butler
bio: Housekeeper and cook since the lodge opened.
knows:
  - You found a patrol jacket dripping in the boot room at five in the morning.
  - Greta had asked for the telephone number of a family in Ohio.
testimony:
  - id: discovery
    asked: [You found her?]
    says: I took the towels out at seven. I had to dig to the door, and there was that pole through the handle. She was on the floor right behind it. Her poor hands.
  - id: alibi
    asked: [And where were you?]
    says: I set the bread and went to bed at ten-thirty. When the lights failed I got up and went to the shed to start the generator. Then back to bed.
  - id: outage
    asked: [Tell me about the power cut.]
    says: Ten to twelve, for about twenty minutes. It happens every big storm. It made no difference to the sauna, that burns wood.
  - id: habit
    asked: [Who knew she used the sauna at night?]
    says: Everyone. Eleven-thirty, every night of her life, and then a roll in the snow. It's in the brochure.
  - id: mood
    asked: [Had anything been bothering her?]
    says: She was clearing out the attic for the appraiser and came down with a box of old patrol books. After that she hardly spoke. She said, Rosa, I have been sleeping well for seven years and I had no right.
  - id: radio
    asked: [Is there any way to call out?]
    says: The phone's been dead since supper. There's the radio, and it prints a little ticket of every call. I tore it off for you.
    grants: [radio_log]
  - id: nils
    asked: ["Nils?"]
    says: I half raised him. He shouts and then he cries. He couldn't set a mousetrap.
  - id: future
    asked: [What happens to you if the place is sold?]
    says: She promised me the little cabin for life. Nothing on paper. I'm sixty-one, so I guess I go to my sister's.
  - id: dog
    asked: ["Why didn't the dog bark?"]
    says: Loki sleeps on the sauna porch and he barks at every guest. Not a sound last night. He's only quiet for the ones who work here.
  - id: cleaning
    asked: [Find anything in her room?]
    says: The bed not slept in, and this bottle under the mattress. I didn't like to leave it.
    grants: [pills]
