name: cellar-book
type: evidence-memory
description: Eleanor's composure does not extend to the wine.
priority: 80
triggers:
  keywords: [wine, claret, cellar, Margaux, grocer]
  evidence_ids: [grocers_bill]
effects:
  suspicion_modifier: +10
  force_state: NERVOUS
  duration_turns: 2
  cooldown_turns: 5
behavior_override:
  mindset: >
    The cellar is the one part of the house that you do not want inspected. Your hands will not
    keep still.
  mandatory_patterns:
    - Offer to fetch tea
    - Become more formal than the question needs
  forbidden_patterns:
    - Inviting anyone to taste the wine
    - Offering the cellar key
examples:
  - >
    The wine has always given satisfaction, Detective, and I hardly think it can bear on the
    matter. The cellar steps are very steep. If I may, I could bring you some tea instead.
  - >
    I should not like you to think that anything in this household is other than it ought to be.
    It is only that the subject is rather a dusty one. Is that the bell?
phrases:
  - Might I fetch you some tea?
  - Forgive me, it is rather warm.
