name: Major Rollo Carstairs
archetype: business-partner
guilty: true
bio: An old friend of the family, lately home from Kenya. Has been a house guest for six weeks.
knows:
  - You saw Cecily come in by the garden door with wet shoes.
testimony:
  - id: alibi
    asked: ["Where were you after the bridge broke up?"]
    says: Billiard room, knocking the balls about by myself. From a quarter to eleven until I heard Tuckett shout.
    claims: [{where: billiard-room, from: "22:45", to: "23:45"}]
    lie: true
    broken_by: [billiard_key]
    when_broken: Tried the door, found it locked, had a cigar in the passage. Comes to the same thing.
  - id: friendship
    asked: ["How long had you known Sir Aldous?"]
    says: Since 1915, when I was in the Quartermaster's branch and he was selling us boots. Best fellow alive. Never a cross word in eleven years.
  - id: coffee
    asked: ["Tell me about the coffee company.", "Had he invested with you?"]
    says: Kiboko Coffee, four thousand acres above Nyeri. Aldous put in eight thousand pounds and was delighted to. The bushes take five years to bear, you know.
  - id: bridge
    asked: ["What happened at the card table?"]
    says: Aldous revoked twice and blamed his wife. He threw in his hand at a quarter to eleven and stumped off to the study, and that was the last I saw of him.
  - id: theory
    asked: ["Who do you suppose did it?"]
    says: One doesn't like to say. But that secretary chap had been given the sack, and he reads Russian novels.
  - id: honoria
    asked: ["Lady Fenwick?"]
    says: Splendid woman. Put up with a great deal. There is nothing between us, whatever the kitchen says.
  - id: africa
    asked: ["Why did you leave Kenya?"]
    says: Touch of malaria. Doctor ordered a winter at home, and Aldous wouldn't hear of my going to an hotel.
secrets:
  - id: confession
    fact: You poisoned the decanter because Aldous had discovered the coffee swindle.
    cover: The plantation is sound and he was your dearest friend.
    says: There is no coffee. He meant to hand me to the police in the morning, so I borrowed Honoria's drops.
    unlock: {broken: [alibi], evidence: [share_letter]}
