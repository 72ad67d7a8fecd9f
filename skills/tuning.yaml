# The numbers behind every turn. A project's own tuning file needs only the keys that it changes.
type: tuning

guilty: {start: 10, gain: 1.5, decay: 1, tactic: guilty-evasion}
innocent: {start: 0, gain: 1.0, decay: 2, tactic: innocent-detail}

suspicion:
  impact:
    direct_accusation: +15
    alibi_challenge: +10
    contradiction_point: +8
    neutral_question: +3
    sympathetic: -5
    supportive: -3
    small_talk: 0
  multiplier: 1.0
  decay_seconds: 30
  pressure_above: 60

settings:
  default: {location: neutral_location, approach: neutral, time_of_day: afternoon}
  location: {police_station: +5, crime_scene: +3, neutral_location: 0, suspect_home: -5}
  time_of_day: {late_night: +3, early_morning: +2, afternoon: 0}
  approach: {good_cop: 0.8, neutral: 1.0, bad_cop: 1.5}

# The bands themselves are in the emotion files.
mood:
  questions: 3
  seconds: 60
  calming_questions: 3
  calm_below: 51

memories:
  max_active: 3
  duration_turns: 1
  cooldown_turns: 0

contradictions:
  confidence_above: 0.8
  template: contradiction-template

priorities:
  archetype: 1
  emotion: 5
  tactic: 10
  relationship: 50
  evidence: 100
  contradiction: 1000

crowd:
  heat: 2
  tells: [2, 3]
  near: 20
  word_count: {en: [12, 55], ko: [8, 40]}
  wrong_rumours: 0.5
  hear_of_props: 0.25
  enough_lines: 12
  most_by_style: 0.12

topic_threshold: 0.45
lie_threshold: 0.5
clue_threshold: 0.9
turn_seconds: 20
korean_word_scale: 0.75
