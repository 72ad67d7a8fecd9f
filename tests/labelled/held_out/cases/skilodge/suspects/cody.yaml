name: Cody Rasmussen
archetype: former-police-officer
guilty: true
bio: Head of ski patrol, twelve seasons on the mountain.
knows:
  - You saw Nils at his mother's desk on Friday, going through the drawers.
testimony:
  - id: that_night
    asked: [Walk me through your night.]
    says: I was upstairs on the radio with the county from eleven-thirty to one, trying to get us a plow. Then I hit the sack.
    claims: [{where: rooms, from: "23:30", to: "01:00"}]
    lie: true
    broken_by: [radio_log]
    when_broken: Okay, I couldn't raise them. I stepped out to check the snowpack.
  - id: avalanche
    asked: ["What happened in '81?", Why would she be carrying this clipping?]
    says: The back bowl let go on a bluebird day and took a honeymoon couple. I'd bombed it that morning, by the book. The inquiry said act of God. Greta never got over it.
  - id: greta
    asked: [How were things between you and Greta?]
    says: She hired me when I was living in a van. Toughest boss I ever had. I'd have skied off a cliff for her.
  - id: road
    asked: [When can we get out of here?, Could somebody have come up from town?]
    says: The pass shut at four yesterday and there's five feet on it. Nobody came in, nobody's leaving. Figure two more days.
  - id: tracks
    asked: [Were there any footprints?]
    says: With that wind? Anything would fill in ten minutes. I looked anyway. Smooth as a sheet.
  - id: guests
    asked: [Your take on the others?]
    says: The kid's spoiled, the doc's shaky and the Summit lady would pave her own mother. Rosa's good people.
secrets:
  - id: confession
    fact: You skipped the avalanche blasting in 1981. Greta found out, so you shut her in.
    cover: You did your job in 1981.
    says: I was hung over and I never threw those charges. She found the old dynamite count. She was going to call the families.
    unlock: {broken: [that_night], evidence: [clipping]}
