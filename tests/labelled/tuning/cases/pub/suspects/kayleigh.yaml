name: Kayleigh Stubbs
archetype: business-partner
bio: Barry's daughter, 24. Part-time barmaid, full-time influencer (312 followers). Found the body.
knows:
  - Your dad got a brown envelope from somebody every quiz day.
testimony:
  - id: where
    asked: [Where were you during the break?]
    says: Beer garden, doing a live. It's literally timestamped. Four people watched, ask them.
  - id: found
    asked: [How did you find him?]
    says: Everyone was chanting for round five so I went down at twenty past. He was face down by the Carling with the lamb next to him. I screamed so hard I lost a lash.
  - id: vape
    asked: [Is this your vape?]
    says: Omg I've been looking for that. I go down there to skive. I lost it like Monday.
  - id: dad
    asked: [Did you get on with your dad?]
    says: He was so embarrassing and I loved him. He wouldn't lend me five grand for my lash business so I'd sort of blocked him. I feel awful now.
  - id: weird
    asked: [Was he acting strangely?]
    says: He'd gone all deep since his heart scan. Kept saying he wanted to come clean about something before he retired.
  - id: stepmum
    asked: ["Shaz?"]
    says: Gold digger, which is tragic, because there's no gold. She comes out of that kitchen with flour on her bum.
  - id: hatch
    asked: [Is there another way into the cellar?]
    says: There's the delivery hatch but it's been padlocked since the badger. So just the door by the loos, and that's never locked.
  - id: flats
    asked: [Know anything about these flats?]
    says: Some guy in a gilet came and measured stuff. Dad was getting nine hundred grand. I was meant to get the top one.
