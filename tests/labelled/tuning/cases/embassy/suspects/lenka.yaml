name: Lenka Brusk
archetype: loyal-butler
bio: Cipher clerk. She found the body.
testimony:
  - id: movements
    asked: ["Where were you at ten?"]
    says: In the cloakroom, taking coats. All the junior staff must help on National Day. The porter's wife was with me from eight until twenty past ten. Then I went up for the night traffic.
  - id: discovery
    asked: ["Describe what you found."]
    says: The steel door was shut as usual. He was across the table with a wound in his back, and the pistol was on the floor. Paper was still smoking in the bin, so I pulled out what I could. Then I rang the guard.
  - id: merisk
    asked: ["How was he to work under?"]
    says: Everyone feared him, but to me he was correct, even kind. He got medicine for my mother. For a month he had been sleeping in the office and locking up his own wastepaper. I last saw him at twenty to ten, when he told me to stay downstairs.
  - id: door
    asked: ["Who can open the cipher room?"]
    says: It is a combination lock, changed every month. Mr Merisk knew it, and I, and the Major. The ambassador is told it but always forgets. There is no window and no other way in.
  - id: telegram
    asked: ["What do you know about the telegram and the leak?"]
    says: He enciphered it himself and it was never sent. He had set a trap for the spy, a different false number in each officer's papers. I typed them. I kept the carbon, which is forbidden, here.
    grants: [carbon]
  - id: cafe
    asked: ["Who do you meet at the café?"]
    says: Franz, on Sundays, at the Café Sperl. He repairs trams. We have never spoken about my work. I am not going to defect, my mother is at home and they would take her flat.
  - id: herself
    asked: ["Tell me about your post."]
    says: I code and decode the cables. I am twenty-six and I studied mathematics. This is my second year in Vienna. I have a room in the attic and send half my pay home.
  - id: others
    asked: ["Who could have done it?"]
    says: It is not my place to say. The Major has asked me twice what Mr Merisk was typing. His Excellency hated him but would not know which end of a gun. Madame went very white whenever he came in.
  - id: accusation
    asked: ["You are the spy and you shot him."]
    says: No! It is always the clerk who is blamed. Why would I save the telegram from the fire? Please, if you write that down they will send me home.
