name: Catriona Gillanders
archetype: talented-artist
bio: Murdo's daughter and the distillery's blender.
knows:
  - The island's phone mast was down all Friday evening.
testimony:
  - id: friday
    asked: ["Where were you on Friday at nine?"]
    says: On the stage in the village hall, playing the fiddle. We went from eight to eleven with one break, and I spent that in the queue for the toilet. The whole island was looking at me. I stayed to stack chairs and was home by one.
  - id: father
    asked: ["What kind of man was your father?", "Did you get on?"]
    says: Thrawn, proud and honest to the last drop. He raised me alone and taught me everything, then wouldn't let me change a thing. We fought about sherry casks most weeks and had our Sunday dinner regardless. Since Wednesday he'd hardly spoken, he was that angry about something.
  - id: last_sight
    asked: ["When did you see him last?"]
    says: He gave his speech at half eight and left straight after. Somebody had told him a washback was leaking. He waved at me from the door. I thought he was just dodging the dancing.
  - id: nose
    asked: ["Had he lost his sense of smell?"]
    says: Two years ago, after the flu. I've been nosing for him ever since and he signed the notes. It would have finished him if it got out. That's how he didn't catch cask 88 until I tried it on Wednesday and told him it was never a 1964.
  - id: will
    asked: ["Who benefits from the will?"]
    says: I get his shares, seventy per cent, and the overdraft with them. He changed it last month to give Dougal his cottage and ten per cent. There's a clause that we can't sell to the French for twenty years. I'd sooner have my dad.
  - id: others
    asked: ["Who do you suspect?"]
    says: Rupert wasn't in the hall for Strip the Willow, and he's been sweating all week. Dougal would have gone down that ladder in Dad's place. Ms Hamada I hardly know, but she asks very good questions. It's someone who'd had the safety talk about the gas.
  - id: accusation
    asked: ["You killed him."]
    says: He was all the family I had. I was playing a reel while he was choking in the dark. Get out of my sight.
