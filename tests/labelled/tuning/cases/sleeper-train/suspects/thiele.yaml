name: Irma Thiele
archetype: talented-artist
bio: The dead man's young secretary.
testimony:
  - id: alibi
    asked: ["How did you pass the night?"]
    says: I typed letters in my compartment until two. The lady in the upper bunk complained throughout, so she will remember.
  - id: employer
    asked: ["Was he good to work for?"]
    says: He was exacting and paid late. But he taught me stones, these three years, and never laid a hand on me.
  - id: mood
    asked: ["Had he seemed himself of late?"]
    says: No. Since January he had been going over the London accounts at night, and after Vienna he hardly spoke.
  - id: letters
    asked: ["When did you see him last?"]
    says: At five to twelve I took him a letter to sign. He had his eyeglass in and the necklace on his knee.
  - id: notice
    asked: ["Is it true you had been dismissed?"]
    says: Yes, from Easter. He said that the firm could no longer afford me, and he did not understand why.
  - id: will
    asked: ["Did he leave a will?"]
    says: I typed it. The business goes to Mr Lomax and the rest to a sister in Lodz. I am to have the typewriter.
  - id: wire
    asked: ["Who sent the telegram?"]
    says: Our clerk. A customer had had a ring valued and found it was glass. Herr Reszke went white.
  - id: others
    asked: ["What do you know of the Countess, Mr Lomax and the attendant?"]
    says: The Countess writes every month begging for her necklace. Mr Lomax draws his salary in advance. Bastien is kind and lent me a blanket.
