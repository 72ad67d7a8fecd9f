name: Dr. Martin Weiss
archetype: talented-artist
bio: Orthopedic surgeon from Denver. An old friend of Greta's who comes every February.
testimony:
  - id: cause
    asked: [What was the cause of death?, When did she die?]
    says: Heatstroke, between twelve-thirty and one. Someone had stoked that stove from the outside hatch. She was conscious, and she tried very hard to get out.
  - id: whereabouts
    asked: [Where were you last night?]
    says: In my room from eleven with a Tom Clancy. Alone, as ever.
  - id: friendship
    asked: [How long had you known her?]
    says: I rebuilt her knee in 1967. I proposed in '72 and again in '79. She said she preferred me as a guest.
  - id: medication
    asked: [Was she ill, or taking anything?]
    says: Arthritis, as you'd expect. I prescribed something mild now and then. Nothing that bears on this.
  - id: overheard
    asked: [Did you hear anything unusual?]
    says: Voices in the boot room, about ten. Greta said, "You tell them or I will." The other was a man, too low to make out.
secrets:
  - id: overprescribed
    fact: You kept her supplied with opiates.
    cover: You prescribed very little.
    says: She was addicted, and I wrote every script. It was the only thing she ever needed me for.
    unlock: {evidence: [pills]}
