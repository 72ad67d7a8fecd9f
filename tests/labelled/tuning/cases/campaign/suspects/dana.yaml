name: Dana Whitlock
archetype: business-partner
bio: The candidate. A two-term state attorney general.
knows:
  - Grant did not come up to the hotel room until after eleven.
testimony:
  - {id: timeline, asked: ["Walk me through your night after the debate."], says: "Spin room until 10:15, then the bus to the Marriott, then donor calls until midnight. A state trooper was with me throughout."}
  - {id: nolan, asked: ["Describe your relationship with Nolan."], says: "Twelve years. He was the only person who told me the truth, usually with his mouth full. He's my daughter's godfather."}
  - {id: last_contact, asked: ["What was your last contact with him?"], says: "In the green room at 7:45. He fixed my collar and said we needed ten minutes alone in the morning. He wouldn't say why."}
  - {id: resignation, asked: ["Did you know he was going to quit?"], says: "No. He threatened it every cycle, but he never put it in writing."}
  - {id: finances, asked: ["Is something wrong with the campaign's books?"], says: "Every dollar is disclosed as the law requires. I don't handle the filings. My husband does."}
  - {id: husband, asked: ["Ask about Grant"], says: "Grant gave up his firm for my career. It's been a hard year for him. I won't discuss my marriage."}
  - {id: polls, asked: ["Will you stay in the race?", "How are the polls?"], says: "We were down two. I'm told we'll now be up three, and that makes me sick. Yes, I'm staying in."}
  - {id: enemies, asked: ["Who had it in for him?"], says: "Half of Washington, and Senator Brandvold's people most of all. But they'd leak on him, not kill him."}
  - {id: accusation, asked: ["You had him killed."], says: "I prosecuted homicides for nine years. Bring a case or get out of my way."}
