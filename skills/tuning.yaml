# The numbers behind every turn. A project's own tuning file needs only the keys that it changes.
type: tuning

# start is the first suspicion, gain multiplies each question's impact, and decay is the fall in each quiet spell.
# A suspect may name another tactic, and their temper may replace start and gain.
guilty: {start: 10, gain: 1.5, decay: 1, tactic: guilty-evasion}
innocent: {start: 0, gain: 1.0, decay: 2, tactic: innocent-detail}

# How hard pressed a suspect feels, from 0 to 100.
suspicion:
  # What each type of question adds.
  impact:
    direct_accusation: +15
    alibi_challenge: +10
    contradiction_point: +8
    neutral_question: +3
    sympathetic: -5
    supportive: -3
    small_talk: 0
  # Multiplies every impact, for everyone.
  multiplier: 1.0
  # The length of a quiet spell: this long with no rise.
  decay_seconds: 30
  # Above this, a suspect does what their tactic lists under pressure.
  pressure_above: 60

# Where, when and how a suspect is questioned. A plan may name a setting in place of the default.
settings:
  default: {location: neutral_location, approach: neutral, time_of_day: afternoon}
  # These two add to the first suspicion.
  location: {police_station: +5, crime_scene: +3, neutral_location: 0, suspect_home: -5}
  time_of_day: {late_night: +3, early_morning: +2, afternoon: 0}
  # The detective's style multiplies each rise.
  approach: {good_cop: 0.8, neutral: 1.0, bad_cop: 1.5}

# How slowly the mood follows suspicion. Each mood's range of suspicion is in its emotion file.
mood:
  # The fewest questions, and seconds, between two changes of mood.
  questions: 3
  seconds: 60
  # To leave AGGRESSIVE takes this many kind remarks, or a suspicion under calm_below.
  calming_questions: 3
  calm_below: 51

memories:
  # How many fired memories can shape a reply at once.
  max_active: 3
  # Unless a memory says otherwise: how many replies it shapes, and for how many questions it cannot fire again.
  duration_turns: 1
  cooldown_turns: 0

contradictions:
  # How sure, from 0 to 1, the studio must be of one.
  confidence_above: 0.8
  # The memory that says how a suspect acts when caught out.
  template: contradiction-template

# When two files disagree on how to act, the higher wins. These are for files that give no priority.
# The last three are kinds of memory.
priorities:
  archetype: 1
  emotion: 5
  tactic: 10
  relationship: 50
  evidence: 100
  contradiction: 1000

crowd:
  # What each question adds to the killer's suspicion.
  heat: 2
  # The fewest and the most ways in which the killer gives themselves away. There are three kinds.
  tells: [2, 3]
  # How far around them people know the vignettes and props, on a map that is 100 wide.
  near: 20
  # The fewest and the most words in an answer.
  word_count: {en: [12, 55], ko: [8, 40]}
  # The share of gossip that puts someone where they were not.
  wrong_rumours: 0.5
  # The share of those far from an inspected prop who remark on it.
  hear_of_props: 0.25
  # A list of this many lines is never called too short, however many people share it.
  enough_lines: 12
  # In a fair scene, guessing from how people talk wins at most this share of games.
  most_by_style: 0.12

# How sure, from 0 to 1, the studio must be that a question asks about a topic.
topic_threshold: 0.45
# The same, for a topic that is a lie or that brings out a secret.
lie_threshold: 0.5
# The same, for a topic that gives the player evidence.
clue_threshold: 0.9
# The time between two questions, unless a plan or a game gives it.
turn_seconds: 20
# Multiplies a reply's length in Korean, unless a Korean length is given.
korean_word_scale: 0.75
