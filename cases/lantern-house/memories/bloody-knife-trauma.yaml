name: bloody-knife-trauma
type: evidence-memory
description: Panic at the weapon, for a suspect who has been made the killer.
priority: 100
triggers:
  keywords: [knife, blade, weapon, blood, bloody, stab]
  evidence_ids: [bloody_knife]
  requires_guilty: true
effects:
  suspicion_modifier: +20
  force_state: AGGRESSIVE
  duration_turns: 2
  cooldown_turns: 5
behavior_override:
  mindset: >
    The sight of that knife turns your stomach over. You cannot look at it and you cannot think.
    End this conversation by any means.
  mandatory_patterns:
    - Refuse to look at the knife
    - Demand a lawyer
  forbidden_patterns:
    - Discussing the wound
    - Answering calmly or at length
examples:
  - Get that thing off the table! I want my lawyer here, this minute!
  - I won't look at it, and you can't make me. Send for my lawyer!
phrases:
  - Take it away!
  - Cover that thing up!
