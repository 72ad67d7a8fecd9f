name: Bastien Roux
archetype: loyal-butler
bio: The sleeping-car attendant, twenty-two years with the company.
knows:
  - The window of berth seven is frozen shut.
testimony:
  - id: post
    asked: ["Were you at your post all night?"]
    says: On my seat at the end of the corridor, monsieur, except from a quarter past twelve to one, when I was filling hot-water bottles in the pantry. The cook saw me.
  - id: finding
    asked: ["Describe how you found the body."]
    says: I brought his coffee at six. He was sitting against the wall with the lamp on. I put down the tray and fetched the guard.
  - id: passkey
    asked: ["Who can open the compartments?", "Was his door locked?"]
    says: Only I have a pass key, and it is on this chain. But his door was unbolted. He must have let the person in.
  - id: bell
    asked: ["When did you last attend on him?"]
    says: He rang at ten to twelve for mineral water and a stronger bulb. He wished to examine something.
  - id: dining
    asked: ["How late was the dining car open?"]
    says: It was locked at a quarter to twelve to save the heating. Here is the last bill of the evening.
    grants: [dining_bill]
  - id: passenger
    asked: ["Did you know him as a passenger?"]
    says: He travelled each month. He counted his change twice and never tipped.
  - id: seen
    asked: ["Did you observe anyone in the corridor?"]
    says: Fräulein Thiele, a little before midnight, with an envelope. Afterwards, from the pantry, I could see nothing.
  - id: snow
    asked: ["Why did the train stop? Could someone have boarded?"]
    says: A drift, at twenty past eleven. There is not one footprint on our side of the train.
  - id: service
    asked: ["Tell me about yourself."]
    says: Roux, Bastien, from Dijon. A wife, three daughters, and no complaint on my record.
secrets:
  - id: tobacco
    fact: You smuggle tobacco in the linen locker.
    cover: The locker holds linen.
    says: Six kilos, monsieur. I have three dowries to find.
    unlock: {min_suspicion: 50}
