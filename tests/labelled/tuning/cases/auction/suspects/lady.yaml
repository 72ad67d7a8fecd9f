name: Lady Honoria Strake
archetype: wealthy-heir
bio: Owner of the vase, which she sent for sale in February.
testimony:
  - {id: whereabouts, asked: ["May I ask where you were?"], says: "In Lucian's office from seven, waiting for an explanation. Quite alone. He never came."}
  - {id: vase, asked: ["Is the vase a fake?"], says: It was real when it left my house. Grandpapa brought it from Peking.}
  - {id: scene, asked: ["You had words with him."], says: "At five, when he withdrew it. I struck him with the catalogue. That was the last I saw of him."}
  - {id: means, asked: ["Why are you selling?"], says: Death duties. I need nine thousand pounds by Christmas.}
  - {id: lucian, asked: ["Had you known him long?"], says: Since we were children. He proposed once. A dry stick but utterly honest.}
  - {id: overheard, asked: ["Did anything catch your attention?"], says: Somebody washing next door at half past seven. That is the partners' cloakroom.}
secrets:
  - {id: pawned, fact: Your pearls are paste., says: The real ones went in June., unlock: {topics: [means]}}
