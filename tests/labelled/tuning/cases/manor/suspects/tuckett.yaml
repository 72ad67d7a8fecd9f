name: Albert Tuckett
archetype: loyal-butler
bio: Butler at Harrowdene for nineteen years. He found the body.
knows:
  - You saw the Major on the bedroom corridor at seven, at the wrong end for his own room.
  - The cook has given notice twice this month.
  - Mr Pell is the family solicitor.
testimony:
  - id: duties
    asked: ["Account for your movements last night."]
    says: I was in my pantry with the silver from half past ten. William, the footman, was with me until I began my round at half past eleven.
  - id: finding
    asked: ["Tell me how you found him."]
    says: I went in at a quarter to twelve to see to the fire. Sir Aldous was in his wing chair, with the glass on the carpet. I took him to be asleep until I touched his hand.
  - id: whisky
    asked: ["Who filled the decanter?", "Who could have got at the whisky?"]
    says: I filled it at six from a sealed bottle. It stood in the study thereafter, where anyone might go in. Only the master ever drank from it.
  - id: locking_up
    asked: ["Could anyone have got in from outside?"]
    says: Every door and window was bolted by ten, save the garden door, which I found on the latch. The dogs did not bark.
  - id: billiards
    asked: ["Was anybody using the billiard room?"]
    says: That would not have been possible. The cloth is being replaced and I have had the key on my person since Friday. You may have it.
    grants: [billiard_key]
  - id: master
    asked: ["Was he a good employer?"]
    says: Exacting, but just. He paid for my late wife's operation and never once alluded to it.
  - id: overheard
    asked: ["Did you hear anything out of the ordinary?"]
    says: Raised voices in the study before the dressing gong. The master said "every penny". The other gentleman spoke too low to be known.
  - id: cellar
    asked: ["The missing port?"]
    says: Six bottles of the '96 are unaccounted for. I put it down to breakage.
  - id: legacy
    asked: ["Are you remembered in the will?"]
    says: I understand there is a sum of two hundred pounds. I should have preferred to keep my place.
  - id: family
    asked: ["How did the family get on?"]
    says: It is not my place to say. Her ladyship kept to her wing, and Miss Cecily has always had high spirits.
