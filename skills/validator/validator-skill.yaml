# How a reply is checked. A project's own validator file needs only the keys that it changes.
name: validator
type: validator

# A mode of fail has the model try again, warn only tells you, and off skips the check. For your own lines, length and
# word checks only warn. Scores run from 0 to 100, and a reply gets the lowest of the checks that it fails.
checks:
  placeholder: {mode: fail, score: 0}
  leak: {mode: fail, score: 0}
  word_count: {mode: fail, score: 30}
  vocabulary: {mode: fail, score: 40}
  required: {mode: fail, score: 40}
  forbidden: {mode: fail, score: 40}
  delivery: {mode: fail, score: 30}
  testimony: {mode: fail, score: 30}
  invention: {mode: fail, score: 30}
  repetition: {mode: fail, score: 40}
  banned: {mode: fail, score: 0}
# The score of a reply in which the checks find no fault.
pass_score: 70
# How many more times a model is asked when its reply fails.
retries: 3
# When a secret comes out or a lie breaks, the share of your line's main words that a model must keep.
delivery_share: 0.5
# With no judge, a reply that answers the question is estimated at this or more, and one that does not at less.
answer_score: 50

# No suspect may say these, in any inflection. For example: {en: [a testament to], ko: [결론적으로]}
banned_phrases: []

# Phrases that admit to the killing. No reply may hold one until a secret lets the suspect confess.
# These add to the wordings that the studio knows, and match in any inflection. A denial or a question is none.
confessions:
  en:
    - I killed
    - I murdered
    - I stabbed
    - I strangled
    - I poisoned
    - I shot him
    - I shot her
    - I did kill
    - I have killed
    - I had to kill
    - I who killed
    - me who killed
    - I am the killer
    - I am the murderer
    - I am guilty
    - I confess to the murder
    - I did it.
    - I never meant to kill
    - I didn't mean to kill
    - I took his life
    - I took her life
  ko:
    - 제가 죽였어요
    - 내가 죽였어
    - 제가 살해했습니다
    - 내가 살해했다
    - 제가 찔렀어요
    - 내가 찔렀어
    - 제가 범인입니다
    - 내가 범인이다
    - 범인은 저예요
    - 범인은 나야
    - 범인은 접니다

# A judge scores each criterion, as validator-prompt.md describes it. A dimension's score is the weighted mean of its
# criteria, and the overall score is the weighted mean of the dimensions. Under any minimum, the model tries again.
dimensions:
  character:
    weight: 0.30
    minimum: 60
    criteria: {vocabulary_match: 0.3, speech_pattern_match: 0.3, value_alignment: 0.2, behavior_consistency: 0.2}
  emotional:
    weight: 0.30
    minimum: 60
    criteria: {tone_match: 0.4, cooperation_level: 0.3, emotional_markers: 0.3}
  information:
    weight: 0.25
    minimum: 50
    criteria: {relevance: 0.3, appropriate_detail: 0.3, truthfulness: 0.2, investigative_value: 0.2}
  natural:
    weight: 0.15
    minimum: 60
    criteria: {grammar_correctness: 0.3, conversational_flow: 0.3, appropriate_formality: 0.2, length_appropriate: 0.2}

# The checks' share of a judged reply's final score. The judge's overall score gives the rest.
quick_weight: 0.3
# Under either of these, too, the model tries again.
minimum_overall: 65
minimum_final: 65
# The grades that replies get, and the overall score at which each starts.
bands: {excellent: 90, good: 75, acceptable: 60, poor: 40, unacceptable: 0}

# What the lab holds a character to. These change no reply.
targets:
  # The mean scores that a batch should reach.
  character: 85
  emotional: 85
  information: 75
  natural: 80
  overall: 80
  # The mean overall score of the replies under any one memory.
  memory: 70
  # How often, from 0 to 1, the validator should agree with your marks of good and bad replies.
  agreement: 0.85
  # Testers' mean ratings, from 1 to 5. Satisfaction is the mean of their four.
  satisfaction: 4.0
  believability: 4.0
  consistency: 4.2
  engagement: 4.5
  # A suspect whose satisfaction is under this is listed as needing work.
  low_rating: 3.0
