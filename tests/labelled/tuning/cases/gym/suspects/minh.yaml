name: Minh-Anh Doyle
archetype: loyal-butler
bio: Works the front desk and opens up. Found the body.
knows:
- Darnell kept his shaker in the office fridge.
testimony:
- id: shift
  asked:
  - "When did you leave work?"
  says: I locked the front at ten and caught the 10:05 bus. My roommate was up.
- id: found
  asked:
  - "Walk me through finding him."
  says: Five a.m., music still going. The bar was on his throat. I couldn't lift it, so I called 911.
- id: boss
  asked:
  - "Good boss?"
  says: Loud but sweet. He paid for my textbooks.
- id: last
  asked:
  - "Was he alive when you left?"
  says: Yes, chalking up. He was yawning a lot.
- id: fobs
  asked:
  - "Who can get in after hours?"
  says: Darnell, Kip, Renata and me have fobs. Here, I printed the log.
  grants:
  - fob_log
- id: shake
  asked:
  - "Who made his shake?"
  says: Me, at seven. Then it sat in the office fridge.
- id: me
  asked:
  - "Tell me about yourself."
  says: Nursing student. I've been on the desk a year and a half.
- id: odd
  asked:
  - "Anything strange lately?"
  says: Two guys in suits measured the place Sunday. Kip said not to mention it.
- id: guess
  asked:
  - "Your best guess who did it?"
  says: I don't want to guess. Somebody with a fob.
