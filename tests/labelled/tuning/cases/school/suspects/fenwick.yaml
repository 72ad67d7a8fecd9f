name: Rupert Fenwick
archetype: wealthy-heir
guilty: true
bio: Housemaster of Drake House and rowing coach. An old boy of the school, and engaged to the headmaster's daughter.
knows:
  - You saw Miss Okell's lamp burning in the laboratory after ten.
testimony:
  - id: alibi
    asked: [Where were you at eleven last night?]
    says: In the quad with my boys, freezing like everyone else. From the bell until a quarter past eleven. Then I packed them off to bed and marked Latin proses.
    claims: [{where: quad, from: "22:45", to: "23:15"}]
    lie: true
    broken_by: [roll, gown]
    when_broken: I went back through the house to look for stragglers. It took a while.
  - id: aldous
    asked: [How did you get on with the bursar?]
    says: He was here when I was in short trousers and he never noticed I'd grown. We were civil. He thought games a waste of good grazing.
  - id: roll
    asked: ["Why did a prefect take your house's register?"]
    says: I always let Carstairs do it. Builds character. I was standing a yard behind him.
  - id: cup
    asked: ["The rowing cup?"]
    says: We won it in June, first time since the war. It lives in the cabinet outside Big School, which is never locked. Some little beast has dropped it, I suppose.
  - id: boat_fund
    asked: [What happened to the money raised for the new boat?]
    says: It's with the builder at Putney. An eight takes time, you can't buy one at Woolworths. She'll be here by Easter.
  - id: engagement
    asked: [Tell me about your engagement]
    says: Daphne and I are to be married in the chapel in April. Her father has been very decent about it, considering what he pays me.
  - id: colleagues
    asked: [What do you make of the rest of the staff?]
    says: The Head's a saint, Matron's a dragon and Bunce is tight by nine most evenings. Miss Okell I can't fathom. She reads at meals.
  - id: last_seen
    asked: [When did you last see him?]
    says: At High Table, about half past seven. He left before the pudding.
secrets:
  - id: confession
    fact: You stole the boat fund, rang the fire bell and struck Aldous with the cup.
    cover: You had no trouble with the bursar.
    says: It went on horses. He wouldn't give me until Easter, and I had the cup in my hand.
    unlock: {broken: [alibi], evidence: [account_book]}
