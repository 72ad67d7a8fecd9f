name: Honor Quennell
archetype: business-partner
bio: The Professor's wife, who draws the pottery and keeps the accounts.
knows:
  - You found clay crumbs in the kitchen oven in February.
testimony:
  - id: roof
    asked: ["Forgive me, but I must ask where you were at eleven."]
    says: On the roof, where I sleep in hot weather. I went up at ten and took a sleeping powder at half past eleven.
  - id: marriage
    asked: ["Was it a happy marriage?"]
    says: It was a useful one. Twenty-six years. He would have found me more interesting had I been buried.
  - id: character
    asked: ["Describe your husband to me."]
    says: Vain, tireless and absolutely honest. He would ruin a friend over a footnote.
  - id: worried
    asked: ["Was something preying on his mind these last few days?"]
    says: Since Wednesday he had been off his food. He kept wetting that tablet and sniffing it, and said he had been an old fool.
  - id: estate
    asked: ["How are you left, financially?"]
    says: A damp house in Durham and four hundred pounds. My own money went into this mound years ago.
  - id: lantern
    asked: ["Did anything catch your eye or ear during the night?"]
    says: Two lights going up the mound, some minutes apart, and one coming down. The dogs didn't bark.
  - id: goodnight
    asked: ["When did you and he last speak?"]
    says: At ten, at the foot of the stairs. He said he had to give someone a chance to do the decent thing.
  - id: crispin
    asked: ["Dr Pell"]
    says: Crispin is forty and has published nothing. That tablet came just in time for him.
  - id: foreman
    asked: ["Is the foreman to be trusted?"]
    says: I would trust Yusuf with my life. He is the best archaeologist here.
  - id: enemies
    asked: ["Had he any enemies?"]
    says: Dozens, but they are all in Oxford and use reviews. It was nobody from the village, I am sure of that.
