name: new-memory
type: relationship-memory
effects:
  baseline_emotion: +5
behavior_override:
  mindset: Describe what the victim was to them. With no triggers, this memory is always on.
