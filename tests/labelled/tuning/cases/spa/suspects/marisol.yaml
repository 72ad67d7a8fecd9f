name: Marisol Quiroga
archetype: loyal-butler
bio: Senior massage therapist. She found the body.
testimony:
  - id: whereabouts
    asked: ["What were you doing on Sunday night?"]
    says: My last client finished at half past nine. Then I folded towels in the laundry with Petra until half past eleven, she will tell you. We walked to the staff cottages together. With the dryers going we heard nothing at all.
  - id: finding
    asked: ["How did you find her?"]
    says: I open the baths at six. The corridor was full of steam and the wooden paddle from the sauna was through the door handle. I pulled it out and she was on the floor, just inside, with the alarm cord in her hand. I put it back how it was and I called the ambulance.
  - id: doctor
    asked: ["What was Dr Szalai like to work for?"]
    says: Strict, but fair. Nineteen years I have been with her, and she paid for my daughter's operation. She hated a lie more than anything. On Friday she cried on my table and said she had been cheating people without knowing.
  - id: tea
    asked: ["The flask of tea?", "When did you see her last?"]
    says: I make it every night, valerian and honey. She asked for it double strength because she could not sleep. I gave it into her hand at ten, at the laundry door, and I never saw her alive again. There was nothing else in it.
  - id: tips
    asked: ["Was there trouble over the staff tips?"]
    says: Since two years the card tips do not reach us. It is maybe nine thousand pounds. Miss Thwaite said it went on water charges, but why does a spring have water charges? I complained to the doctor and she promised to look at the books.
  - id: suspects
    asked: ["Is there anyone you suspect?"]
    says: Not Bence, he is a big child who shouts and then brings flowers. Mr Ottaway is a gentleman, although there is nothing wrong with that hip. Miss Thwaite I do not trust. She smiles only with the teeth.
  - id: accusation
    asked: ["You drugged her and shut her in."]
    says: With these hands I took care of her for nineteen years. You say it because I am staff and I am foreign. Shame on you.
secrets:
  - id: clients
    fact: You see private clients for cash in the treatment rooms.
    cover: You work only for the spa.
    says: I take some clients for cash. Without the tips I could not pay my rent.
    unlock: {topics: [tips]}
