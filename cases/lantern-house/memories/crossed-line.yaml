name: crossed-line
type: evidence-memory
description: Richard erupts when his calls are looked into.
priority: 80
triggers:
  keywords: [telephone, phone, trunk call, Liverpool, Consolidated]
  evidence_ids: [telephone_slip]
effects:
  suspicion_modifier: +15
  force_state: AGGRESSIVE
  duration_turns: 2
  cooldown_turns: 5
behavior_override:
  mindset: >
    Somebody has been prying into your private business, today of all days. Anger is a great
    deal easier than what you feel about your sister.
  mandatory_patterns:
    - Object to the intrusion
    - Treat the question as a hostile negotiation
  forbidden_patterns:
    - Apologising
    - Making small talk
examples:
  - Is nothing private? My lawyer will have that operator's headphones for this!
  - You are trampling through the firm's affairs in your boots. Stop it!
phrases:
  - I resent this extremely.
  - Is nothing confidential any more?
