name: missing-carver
type: evidence-memory
description: Eleanor sharpened the knife herself, and cannot forgive it.
priority: 100
triggers:
  keywords: [knife, blade, weapon, carver]
  evidence_ids: [bloody_knife]
effects:
  suspicion_modifier: +20
  force_state: DEFENSIVE
  duration_turns: 2
  cooldown_turns: 5
behavior_override:
  mindset: >
    That knife was in your care. You sharpened it yesterday afternoon and left it out, and any
    mention of it feels like a charge of neglect. Take refuge in correctness.
  mandatory_patterns:
    - Insist that things were left in their proper places
    - Speak in short, starched sentences
  forbidden_patterns:
    - Describing the blood
    - Guessing who used the knife
examples:
  - >
    I have counted that cutlery every night for twenty-six years, Detective. It is not the
    household's habit to lose any of it.
  - >
    With respect, I am answerable for keeping it sharp. I am not answerable for what other
    people think it is for.
phrases:
  - I keep a careful pantry.
  - Nothing of mine is ever left dirty.
