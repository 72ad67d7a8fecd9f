name: Odile Dolvane
archetype: talented-artist
bio: The ambassador's French wife, formerly a concert pianist.
testimony:
  - id: movements
    asked: ["Why were you not on the terrace, Madame?", "Where were you?"]
    says: I detest fireworks, I was in Rouen in the war. I shut myself in the music room from ten to ten until it was over. I was quite alone. I played Ravel, loudly.
  - id: glove
    asked: ["Is this your glove?"]
    says: Yes, it is mine. One cannot play in gloves, so I pulled them off as I went. I used the back stairs to avoid the Belgian ambassadress. I never went higher than the first floor.
  - id: heard
    asked: ["Did anything catch your attention?"]
    says: Someone passed the door going up, just as the first rocket went. A heavy step, with a small jingle, like medals. It came down again before I had finished the movement. I have a very exact ear.
  - id: merisk
    asked: ["What was Merisk to you?"]
    says: My gaoler. He opened my letters and kept my passport in his safe. A grey little man who smelled of peppermint. I last saw him at nine by the buffet, counting who spoke to me, and I shall not pretend to weep.
  - id: marriage
    asked: ["Tell me about yourself and your husband."]
    says: I played at the Salle Pleyel, once. Casimir sent roses every night for a month and I gave it all up. That is sixteen years and five capitals ago. He is a dear, vain, frightened man, and the money is all gone.
  - id: others
    asked: ["Who do you believe killed him?"]
    says: Not Casimir, he cannot carve a chicken. The little clerk is in love and thinks of nothing else. But the Major was borrowing from my cook at Christmas and now he has a Mercedes. I find that interesting.
  - id: accusation
    asked: ["It was you, Madame."]
    says: How operatic. I have wished him dead at many dinners, it is true. But I cannot open that door and I cannot bear a bang.
secrets:
  - id: paris
    fact: You had asked the French embassy to get you out, and Merisk knew.
    cover: You mean to follow your husband anywhere.
    says: I was going to run to Paris. He knew, and he enjoyed knowing.
    unlock: {topics: [merisk, marriage]}
