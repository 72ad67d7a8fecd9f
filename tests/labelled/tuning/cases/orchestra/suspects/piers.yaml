name: Piers Olatunde-Gray
archetype: business-partner
guilty: true
bio: The orchestra's chief executive.
testimony:
  - id: movements
    asked: ["Take me through your movements yesterday evening."]
    says: I was at the sponsors' reception in the foyer from seven, pouring warm prosecco. I heard the first half from Box B with the Lord Mayor. In the interval it was the foyer again. Forty donors could tell you I never went backstage.
    lie: true
    broken_by: [guest_sheet]
    when_broken: I may have been a little late. I dropped a contract in at his room, and he wasn't there.
  - id: maestro
    asked: ["What was Korda like to work with?"]
    says: A genius, and like most of them a full-time job. He rang me at six in the morning about hotel pillows. But he doubled our audience in twelve years. We had a warm, frank professional relationship.
  - id: last_meeting
    asked: ["When did you last speak to him?"]
    says: At four, in my office, after the rehearsal. Ten minutes on the Japan tour. He was in excellent spirits and perfectly well. After that I only saw his back, like the rest of the audience.
  - id: finances
    asked: ["Is the orchestra in financial trouble?"]
    says: Every orchestra is. We have a deficit of three hundred thousand, and the instrument fund is temporarily invested elsewhere. His life was insured for half a million, payable to the orchestra, which is quite standard. I don't gain a penny personally.
  - id: announcement
    asked: ["What was he going to announce?"]
    says: Some refreshing of the ranks, I understood. He had a list of six players he wanted retired. He had also asked the trustees to attend, I can't think why. It's all on hold now.
  - id: suspicions
    asked: ["Is there anyone you suspect?"]
    says: One hates to speculate. Our leader, Ms Baptiste, was about to lose her chair and knew it. Young Tomasz has been dying to get on that podium, and last night he did. And it was Edith who made the tea.
  - id: accusation
    asked: ["You poisoned him."]
    says: That is grotesque. He was the only thing we had that sold tickets. I shall be speaking to the Chief Constable, who is a subscriber.
secrets:
  - id: confession
    fact: You emptied the instrument fund, and dosed the flask because Korda was going to tell the trustees.
    says: He was going to read out the bank statements in front of everyone. I emptied the bottle into his tea at ten past seven.
    unlock: {broken: [movements]}
