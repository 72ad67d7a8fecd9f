name: Judith Okell
archetype: talented-artist
bio: Teaches chemistry. New this year, and the only woman in the common room.
testimony:
  - id: evening
    asked: [Account for your evening.]
    says: I was in the laboratory from nine, setting up a practical. Alone. I went out to the quad for the bell, and back again afterwards until midnight.
  - id: row
    asked: [You were heard arguing with the bursar on Wednesday. What was it about?]
    says: My pay. I get four fifths of what the men get, and he proposed to take broken test tubes out of it. I called him a desiccated old miser, which was accurate.
  - id: degree
    asked: ["Your references?"]
    says: I read chemistry at Leeds. The certificate has gone astray and I have written for another.
  - id: seen
    asked: [Did you notice anything during the fire drill?]
    says: A torch, moving in the tower window. Five to eleven or so. And the Drake House boys were ragging about as though no one were in charge of them.
  - id: men
    asked: [What do you think of Mr Fenwick?]
    says: He borrowed five pounds from me in September and has been charming ever since. He takes the racing paper inside the Times.
secrets:
  - id: no_degree
    fact: You never sat your finals.
    cover: Your certificate was lost.
    says: Mother was dying and I missed finals. Aldous knew. He'd agreed to say nothing.
    unlock: {topics: [degree], min_suspicion: 40}
