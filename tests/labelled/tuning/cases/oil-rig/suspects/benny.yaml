name: Benny Caruana
archetype: loyal-butler
bio: The night cook, from Malta. He also runs the laundry and the card school.
knows:
- The manager keeps confiscated drink in his safe.
testimony:
- id: galley
  asked:
  - "What were you up to around two?"
  says: Baking, two hundred rolls. I was in the galley from midnight with the steward, Colin, peeling beside me. Wade came
    for coffee at one. I only went out at three to change the washing over.
- id: body
  asked:
  - "You found him?"
  says: At six, taking the bacon rolls round. The grating was off number two pit and I looked down. He was on his face with
    no hat, stinking of whisky, but only his jacket. I dropped the tray and hit the alarm.
- id: laundry
  asked:
  - "Notice anything in the night?"
  says: A machine was running at three that I didn't start. One boiler suit, all by itself, and the water brown with mud.
    I stopped it because it blocks my filter. Here, it's still wet.
  grants:
  - boilersuit
- id: bottle
  asked:
  - "Where did the whisky come from?"
  says: This is a dry platform, sir. I did hear that some bottles came out in the frozen peas at Christmas. The manager confiscated
    the last one a month ago. Same brand as that.
- id: rennie
  asked:
  - "Your view of the dead man?"
  says: A hard man, but fair. He closed my fryer twice. Every night at eleven he came for cocoa, and last night too, that's
    when I saw him last. He left half and he didn't say God bless.
- id: cards
  asked:
  - "I hear you run a card game."
  says: Brag, Tuesdays and Saturdays, among friends. Wade owes me eleven hundred. Mr Rennie knew and never played. Nobody
    makes a penny from him dying, unless you count the bonus.
- id: others
  asked:
  - "Who'd do a thing like this?"
  says: I feed them all, I don't like to think. Wade shouts, but he ate three eggs this morning. The manager ate nothing.
    Freya has been crying since six, poor girl.
- id: accusation
  asked:
  - "You did him in."
  says: Madonna! Me? I can't even do the lobsters. Ask Colin, I had dough to my elbows.
secrets:
- id: smuggling
  fact: You smuggle whisky in the frozen stores.
  cover: You only heard of it.
  says: All right, the peas were me. But that bottle was in the manager's safe.
  unlock:
    evidence:
    - bottle
