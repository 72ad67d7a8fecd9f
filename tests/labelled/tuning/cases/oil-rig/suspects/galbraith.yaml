name: Struan Galbraith
archetype: business-partner
bio: The installation manager, in charge of all ninety men aboard.
testimony:
- id: night
  asked:
  - "Where were you at two this morning?"
  says: In my cabin on A deck. I did the returns until midnight, took a tablet and turned in. It's a single cabin, so you'll
    have to take my word. The steward woke me at ten past six.
  claims:
  - where: cabins
    from: "00:00"
    to: "06:00"
  lie: true
  broken_by:
  - boilersuit
  when_broken: I walked round the mud room at half one. It's my platform. I saw nobody.
- id: rennie
  asked:
  - "What sort of man was Rennie?"
  says: Thorough to a fault. We'd worked together six years, on two platforms, and I respected him. He'd stop a job for a
    loose bootlace and the men didn't love him for it. He had been sleeping badly lately, and I wondered about drink.
- id: last
  asked:
  - "When did you last have sight of him?"
  says: At the eight o'clock meeting in my office. We went over the forecast and the crane repairs. It was perfectly friendly.
    He left at half past with his clipboard.
- id: certificate
  asked:
  - "Was the blowout preventer tested?"
  - "This signature is forged."
  says: It was tested on the third and it passed. Rennie signed on a wet deck in gloves, which is why it looks queer. A retest
    would cost four days' drilling. There is nothing wrong with that well.
- id: bonus
  asked:
  - "What would a shutdown cost you?"
  says: The company loses ninety thousand a day. There's a completion bonus if we reach depth by March, and everybody shares
    in it. Mine would be eighteen thousand pounds. I don't need it that badly.
- id: career
  asked:
  - "How long have you been in charge here?"
  says: Three years. I came up from the Merchant Navy by way of Abu Dhabi. I've a wife in Banchory and two girls at school.
    I had never lost a man until today.
- id: others
  asked:
  - "Who's your money on?"
  says: If he didn't simply fall, then Boudreaux. The driller threatened him at supper before forty witnesses. The cook had
    reason to fear a search of his stores. Miss Isbister in the radio room is highly strung, and I'd not rely on what she
    says.
- id: accusation
  asked:
  - "You killed Rennie."
  says: Mind yourself. Out here I am the law until that wind drops. I spent the morning writing to his widow, and I'll not
    be called a murderer on my own deck.
guilty: true
secrets:
- id: confession
  fact: You struck Rennie with the wrench and planted the whisky, to stop his report.
  cover: He drank and fell.
  says: He'd have finished me over one bit of paper. I asked him for a week. Just one week.
  unlock:
    broken:
    - night
    evidence:
    - telex
