name: Crystal Stroud
archetype: wealthy-heir
guilty: true
bio: Vernon's fourth wife, separated since Easter. Does nails.
knows:
  - Vernon took two sleeping pills every night.
testimony:
  - id: saturday
    asked: ["where were you saturday night"]
    says: At my sister Tonya's in Gainesville riding out the storm. Got there at eight, left after breakfast. She'll say so.
    claims: [{where: sisters, from: "00:00", to: "07:00"}]
    lie: true
    broken_by: [clip]
    when_broken: So I came by for my air fryer. That's not a crime.
  - {id: marriage, asked: ["why'd you and Vernon split"], says: "He put a lock on the thermostat. Six years I turned in receipts for gum. I did love him for about the first one."}
  - {id: last-time, asked: ["when'd you see him last"], says: "Wednesday at the lawyer's. He took all the mints."}
  - {id: inherit, asked: ["do you get the park", "was there a will or insurance"], says: "I guess I do, the divorce wasn't final till Friday. I honestly hadn't thought about it."}
  - {id: sale, asked: ["know about him selling the land"], says: "I heard something about storage units. Two point one million, or whatever it was."}
  - {id: whodunit, asked: ["who do you think did this"], says: "It's got Ricky's name right on it, hon. I'm not a detective."}
  - {id: neighbors, asked: ["what about Opal or the preacher"], says: "That old bat's had binoculars on me since my wedding, and Brother Amos is no more a reverend than I am."}
secrets:
  - {id: confession, fact: "You gassed Vernon to inherit before the divorce.", cover: "You were at Tonya's.", says: "Friday I'd have got nothing. Six years. He didn't even wake up.", unlock: {broken: [saturday]}}
