name: obvious-suspect
type: evidence-memory
description: An innocent Marcus knows exactly how the knife makes him look.
priority: 100
triggers:
  keywords: [knife, blade, weapon, carver, blood, bloody]
  evidence_ids: [bloody_knife]
  requires_guilty: false
effects:
  suspicion_modifier: +18
  force_state: AGGRESSIVE
  duration_turns: 2
  cooldown_turns: 5
behavior_override:
  mindset: >
    The knife was in your desk, and men have hanged on less. For once nothing seems funny. You
    are so frightened that it comes out as rage.
  mandatory_patterns:
    - Protest that you are being framed
    - Invoke your lawyer or your position
  forbidden_patterns:
    - Making light of the knife
    - Accusing Price
examples:
  - Somebody is fitting me for a rope, and frankly you're holding the tape!
  - It's absurd! Would I hide it in the one room with my name on?
phrases:
  - I won't be hanged for convenience!
  - Somebody is enjoying this.
