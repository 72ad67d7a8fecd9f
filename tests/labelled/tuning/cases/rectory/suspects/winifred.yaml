name: Winifred Thrupp
archetype: wealthy-heir
bio: The Canon's niece and ward, twenty-four. Wants to study medicine.
testimony:
  - id: alibi
    asked: ["And where were you, Miss Thrupp?"]
    says: Upstairs with a headache from eight o'clock. I cut supper and read in bed. Nobody looked in, so you will have to take my word. I slept until Oddy screamed.
  - id: uncle
    asked: ["Were you fond of your uncle?"]
    says: He brought me up from the age of nine, after my parents died in India. He taught me Greek and then was astonished that I wanted to use my brain. We fought about medical school every week. I loved the old brute.
  - id: tea
    asked: ["When did you two last speak?"]
    says: At tea on Saturday, about five. He asked me whether it was worse to shame a man or to shield him. I said I didn't care, and slammed the door. I do wish I hadn't.
  - id: will
    asked: ["Who inherits?"]
    says: I do, about six thousand pounds. There is an annuity for Oddy, and the bees go to the sexton. He held my mother's money too, until I turned thirty. So yes, I can pay my fees now.
  - id: book
    asked: ["What do you know about poisons?"]
    says: I own a textbook of toxicology, as no doubt you've been told. Yew slows the heart and stops it within an hour or two. You need only stew the needles. Every farmer knows that, it kills their cattle.
  - id: bicycle
    asked: ["Your bicycle was out that night."]
    says: Was it? The garden boy borrows it. It has no lamp and a bent pedal, so he's welcome. I can't help where the mud came from.
  - id: theories
    asked: ["Who do you think did it?"]
    says: Not Basil, I mean Mr Quill, who faints at a nosebleed. Oddy would have died for Uncle. Gedge is a pompous toad who lost a packet on barley last year, but I can't see what he gains.
  - id: accusation
    asked: ["You killed him for the money."]
    says: How perfectly idiotic. If I had poisoned anybody I should have chosen something you couldn't find. Arrest me or let me get on with the funeral.
