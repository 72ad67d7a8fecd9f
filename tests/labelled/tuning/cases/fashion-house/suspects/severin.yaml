name: Séverin Achard
archetype: talented-artist
bio: Vasseur's assistant designer, twenty-four and left-handed.
knows:
- You heard Delorme shout on Monday that the name was not Vasseur's to bury.
testimony:
- id: evening
  asked:
  - "What were your movements last night?"
  says: I walked. I'm always sick before a collection, so I went along the quais as far as Austerlitz. I left at half past
    ten and came back at one to find your van outside. I spoke to nobody.
- id: last
  asked:
  - "When did you leave him?"
  says: At twenty past ten, in the studio. He straightened my tie, which he had never done. He said that after tomorrow people
    would know my name. He was expecting someone, for he had put out two glasses.
- id: sketches
  asked:
  - "Who drew these sketches?"
  says: I hold the pencil, that is all. He talks, he talked, and I put it down. It has been so for four collections. Every
    house does the same and I never asked for my name on them.
- id: master
  asked:
  - "What did he mean to you?"
  says: Everything. I'm a chemist's son from Limoges, and I sent him drawings at seventeen. He gave me a room, a table and
    an education. He could be savage, but he was never wrong about a line.
- id: leak
  asked:
  - "Have you been selling designs to New York?"
  says: No! Three of our coats were in a Seventh Avenue window before we showed them. A buyer did offer me a post, and I refused.
    It was probably someone at the embroiderer's.
- id: will
  asked:
  - "Are you in the will?"
  says: The notary telephoned this morning. It seems I have the apartment and the two Vuillards. He changed it a fortnight
    ago. I swear I did not know.
- id: suspects
  asked:
  - "Who do you believe did this?"
  says: I keep going over it. Monsieur Delorme was shouting at him on Monday, something about burying the name. Ilka was wild
    yesterday, but it passes like a shower. Madame Roux is out of the question.
- id: accusation
  asked:
  - "You murdered him for the credit."
  says: He was the only person whose opinion I wanted. Who am I to draw for now? Think what you like.
