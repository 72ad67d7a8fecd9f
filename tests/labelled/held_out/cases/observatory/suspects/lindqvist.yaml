name: Karin Lindqvist
archetype: business-partner
guilty: true
bio: Deputy director, and Reiss's collaborator for a decade.
knows:
  - Reiss always leaned back on the chain while guiding the telescope.
testimony:
  - id: night
    asked: [Account for your movements after midnight.]
    says: I was in the darkroom from twelve until half past one, developing plates under the safelight. Nothing interrupted me. One cannot open the door, so nobody saw me.
    lie: true
    broken_by: [radio_slip]
    when_broken: I went up to reason with him. I stayed only a moment.
  - id: colleague
    asked: [How did you and Reiss get along?]
    says: Thirty-one papers together. We were not friends. We were two halves of an instrument.
  - id: succession
    asked: [Who becomes director now?]
    says: I do, until the trustees meet. It means more letters and less sky. The salary is the same.
  - id: survey
    asked: [What are you working on?]
    says: Distances to four hundred galaxies. It has taken nine years and goes to press in the spring. Anton had lately been checking a few of my figures, as a formality.
  - id: page
    asked: [The torn page?]
    says: He tore out pages whenever he made a blot. I should attach no importance to it.
  - id: student
    asked: [Ask about Ines]
    says: Gifted and very angry. She told him at dinner that she hoped he would break his neck. I merely report it.
  - id: accident
    asked: ["Could it have been an accident?", "Might he have jumped?"]
    says: He was sixty-seven, he drank, and it is a nine-metre drop in the dark. I think an accident likely. He admired himself too much to jump.
  - id: dinner
    asked: [When did you last see him alive?]
    says: At dinner. He went up to the dome at nine and we did not speak again.
secrets:
  - id: confession
    fact: You unbolted the chain during the power cut.
    says: Sixty galaxies out of four hundred. They would have been right, had I measured them. He would not wait.
    unlock: {broken: [night]}
