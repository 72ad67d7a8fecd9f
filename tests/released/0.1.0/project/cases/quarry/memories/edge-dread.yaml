name: edge-dread
triggers: {keywords: [edge]}
effects: {suspicion_modifier: +10, duration_turns: 3, cooldown_turns: 5}
behavior_override: {mindset: Heights make you feel ill.}
