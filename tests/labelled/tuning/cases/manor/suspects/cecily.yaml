name: Cecily Fenwick
archetype: talented-artist
bio: Sir Aldous's only child, by his first marriage. Twenty-two, and drives much too fast.
testimony:
  - id: alibi
    asked: ["What did you do after dinner?"]
    says: I played the gramophone in my room till all hours. I never came down once, darling.
    claims: [{where: bedroom, from: "22:00", to: "23:45"}]
    lie: true
    broken_by: [glove]
    when_broken: Oh, very well. I was on the terrace for twenty minutes, looking at the moon.
  - id: glove
    asked: ["The glove?"]
    says: It might be mine. I shed them everywhere, like a moulting hen. It has probably lain there for days.
  - id: row
    asked: ["I am told that you and your father had words at tea yesterday. What was that about?"]
    says: I want to study painting in Paris and he said he'd stop my allowance. I threw a muffin. We did it about once a month.
  - id: daddy
    asked: ["What sort of man was your father?"]
    says: Loud, and mean about small things, and frightfully soft about dogs. He kept Mummy's hairbrushes in his desk. I did love him, you know.
  - id: household
    asked: ["What do you think of the others in the house?"]
    says: My stepmother is an icicle, the Major is a sponge and Tuckett is a lamb. Mr Lisle I have hardly noticed.
  - id: inheritance
    asked: ["You will be very rich now."]
    says: Not for three years. It's all tied up with trustees, and meanwhile I owe my dressmaker ninety pounds.
  - id: motor
    asked: ["What happened to the motor car?"]
    says: I put the Lagonda in the ha-ha on Tuesday. Nobody was hurt but a sheep's feelings.
secrets:
  - id: engaged
    fact: You are secretly engaged to Edmund Lisle and met him on the terrace.
    cover: You hardly know the secretary.
    says: Edmund and I are engaged. We were on the terrace together.
    unlock: {broken: [alibi]}
