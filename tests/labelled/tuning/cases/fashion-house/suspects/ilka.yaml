name: Ilka Baranyi
archetype: wealthy-heir
bio: The house's star mannequin for eight years, a Hungarian.
testimony:
- id: evening
  asked:
  - "Where did you go last night?"
  says: To the Café Castiglione, to get drunk. I was there from half past ten until they stacked the chairs. The barman, Loulou,
    took my shoes away at midnight. Then a taxi, I think.
- id: replaced
  asked:
  - "Why were you dropped from the show?"
  - "You argued with him."
  says: Always I wear the bride, and yesterday he gives her to a child from Lille. He said in front of everyone that my neck
    was thirty years old. I threw a shoe and wished him dead in two languages. That was at nine, and I did not see him after.
- id: aurele
  asked:
  - "Were you his mistress?"
  says: How little you know about dressmakers. He found me in a refugee canteen and taught me to walk. He chose my food, my
    flat and my friends. I loved him as one loves a terrible father.
- id: gown
  asked:
  - "Who cut up the wedding dress?"
  says: Somebody with taste, it was a cold dress. It hung in the salon where anyone could pass. Four hundred hours of work,
    they tell me. Why do you look at my nail scissors?
- id: street
  asked:
  - "Did you see anyone near the house?"
  says: From the café one sees the back door. A little after eleven a stout man in evening dress let himself in with a key.
    He dropped this when he took it out. I picked it up on my way to the taxi.
  grants:
  - stub
- id: money
  asked:
  - "What will you live on now?"
  says: I have eleven dresses and no savings. He paid my rent, so that is finished. There's nothing for me in the will, he
    told me so as a joke. Perhaps I marry a Belgian.
- id: suspects
  asked:
  - "Who hated him enough?"
  says: Hate, everybody, but enough? Séverin had his whole life stolen and says thank you. Delorme loves only the little bottles.
    Old Roux would have died in his place.
- id: accusation
  asked:
  - "You killed him out of jealousy."
  says: Darling, if I kill, I stay to be photographed. Take me to prison or give me a cigarette.
secrets:
- id: slashed
  fact: You slashed the gown at ten.
  cover: You never touched it.
  says: Yes, I killed the dress. Only the dress.
  unlock:
    evidence:
    - gown
