name: Walter Rennie
archetype: former-police-officer
guilty: true
bio: Harbour master. Was a police sergeant on the mainland before he came north.
knows:
  - High water was at eleven.
testimony:
  - id: that-night
    asked: ["Where were you during the storm?"]
    says: At my post in the harbour office, nine until one, beside the radio. I never left the chair.
    claims: [{where: office, from: "21:00", to: "23:59"}]
    lie: true
    broken_by: [logbook]
    when_broken: I stepped out to check the moorings. That is also my job.
  - id: recovery
    asked: ["Who found him?"]
    says: I did, at ten past six, face down between the Provider and the wall. The Polish lad helped me get a rope on him.
  - id: accident
    asked: ["Could it have been an accident?", "How did he die?"]
    says: A man with drink in him, a wet ladder, force nine. He fell and struck his head on the way down. I have seen a dozen like it.
  - id: marigold
    asked: ["What was the Marigold?"]
    says: A creel boat. She hit the Baas coming home, seven years ago, with two aboard. The inquiry found skipper's error and that is the end of it.
  - id: pier-light
    asked: ["Why was the pier light out?"]
    says: Salt in the junction box. I have written to the council four times.
  - id: boathook
    asked: ["Boat hook"]
    says: Every boat has one. That one hangs by the lifebelt, where anyone can lift it.
  - id: police
    asked: ["Why did you leave the force?"]
    says: Twenty-five years and a pension. I wanted quiet.
  - id: accusation
    asked: ["You killed Magnus."]
    says: I have sat on your side of the table, and I know what it sounds like when you have nothing. Charge me or let me work.
secrets:
  - {id: confession, fact: "You struck Magnus with the boat hook. He knew you were drunk and left the light off the night the Marigold sank.", cover: "It was an accident and you were at the radio.", says: "Seven years he held his tongue. Then he wanted to go with a clean conscience.", unlock: {broken: [that-night]}}
