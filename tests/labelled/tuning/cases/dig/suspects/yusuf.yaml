name: Yusuf al-Shirqati
archetype: former-police-officer
bio: Foreman of the eighty workmen, as his father was before him.
knows:
  - The soil around the tablet was loose when it was found.
  - You heard the Professor ask Dr Pell to meet him after dark.
testimony:
  - id: wedding
    asked: ["And you, where did you spend the night?"]
    says: At my niece's wedding in the village, from half past ten until the morning prayer. Two hundred people watched me dance.
  - id: discovery
    asked: ["Who was first to come upon him?"]
    says: I was, at five. He lay on his face at the foot of the ladder, already cold. I covered him with my coat.
  - id: generator
    asked: ["What are the arrangements for light at the house?", "The generator?"]
    says: I stopped it at ten, for we are short of petrol. It is written here.
    grants: [fuel_log]
  - id: tool
    asked: ["Whose pick is this? Is it what killed him?"]
    says: It fits the wound. The small picks are for the English staff only, and no workman would wash one.
  - id: wages
    asked: ["I hear there was a dispute over the men's pay."]
    says: We shouted on Thursday, as we do each season. He gave ten fils more and we drank tea.
  - id: years
    asked: ["How well did you know him?"]
    says: Since I was a basket boy. He paid for my son's schooling. I have lost an elder brother.
  - id: guard
    asked: ["Is the site guarded? Could thieves get in?"]
    says: There is a watchman on the road and five dogs that go mad at any stranger. There is no gold in that tomb to steal.
  - id: who_are_you
    asked: ["State your name and duties."]
    says: Yusuf, son of Hamid. I hire the men, and I tell the scholars where the walls are.
  - id: opinion
    asked: ["Who do you believe is responsible?"]
    says: Someone from the house. I will not say a name that I cannot prove.
secrets:
  - id: watchman
    fact: You let the watchman leave his post for the wedding.
    cover: The watchman was on duty.
    says: He is the bride's cousin. I let him come for two hours.
    unlock: {topics: [guard]}
