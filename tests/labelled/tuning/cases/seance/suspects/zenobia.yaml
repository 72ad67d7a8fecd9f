name: Madame Zenobia Karr
archetype: talented-artist
bio: The medium, and tenant of the house. Says she is from Odessa.
knows:
- You have heard the Major counting money in the hall after sittings.
testimony:
- id: whereabouts
  asked:
  - "Where were you while the lights were out?"
  says: Inside the cabinet, tied to my chair by wrists and ankles. The doctor made the knots himself and sealed them with
    wax. I fell into trance during the second hymn and remember nothing until the scream. The seals were unbroken when the
    constable cut me free.
- id: doctor
  asked:
  - "What was your opinion of Dr Thirkell?"
  says: A cold, clever, unhappy man. He had attended four sittings since September and had my mouth searched before each.
    He lost his wife to the influenza, and I believe he longed to find just one of us genuine. Last night he was almost gay,
    which was not like him.
- id: last_words
  asked:
  - "When did you last speak with him?"
  says: At five to nine, as he tied my wrists. He whispered that I was a small fish and need not tremble. Then he drew the
    curtain, and I heard his chair creak as he sat.
- id: gift
  asked:
  - "How did you come to be a medium?"
  - "Who is Brother Anselm?"
  says: The voices first came when I was nine, in Odessa, after a fever. My guide is Brother Anselm, a monk of Fountains Abbey
    who died of the plague. He knocks three times for yes and speaks through the tin trumpet. I have sat in this house every
    Thursday for two years.
- id: muslin
  asked:
  - "Explain this muslin."
  - "Are your sittings a fraud?"
  says: I never saw that rag before. Investigators bring such things in their pockets in order to find them. It was done to
    me at Brighton in 1913, and the magistrate fined me five pounds. What comes through me is real.
- id: fees
  asked:
  - "What do you charge?"
  says: I charge nothing, but sitters leave a guinea in the bowl. Mrs Pellew is good enough to pay the rent. Larger gifts
    go to the memorial chapel fund, which the Major keeps, and I never see a penny of it. The doctor's death profits me nothing,
    for who will come here now?
- id: suspects
  asked:
  - "Whom do you suspect?"
  says: I do not like to say it of my own circle. Mrs Pellew would tear out the eyes of anyone who came between her and her
    boy. The Major has smelt of fear for a fortnight. My maid Dilys is a silly child, and could not kill a hen.
- id: accusation
  asked:
  - "You killed him."
  says: Trussed like a goose, with his own seals on my wrists? Either I have no powers and could not, or I have and you should
    be more polite. Choose, Inspector.
secrets:
- id: fraud
  fact: You are Ada Carr of Hull and the spirits are muslin.
  cover: Your gift is real.
  says: Ada Carr, of Hull. It is muslin and a reaching rod, and it comforts them.
  unlock:
    evidence:
    - muslin
