contradiction:
  en:
    intercept: -0.8
    contradiction: 0.2
    similarity: 5.6
    shared_words: 0
    both_have_numbers: 1.8
    simultaneous: 3.1
    unrelated_past_events: -3.5
    unrelated_past_denial: -1.4
    own_denial: 0.6
    few_earlier_claims: 1.9
    many_earlier_claims: -3.2
    many_claims_before_denial: -0.7
  ko:
    intercept: -3.1
    contradiction: 0.72
    similarity: 0.7
    shared_words: 1.5
    both_have_numbers: 0
    simultaneous: 0
    unrelated_past_events: -1.2
    unrelated_past_denial: -0.48
    own_denial: 0
    few_earlier_claims: 1.8
    many_earlier_claims: -2.4
    many_claims_before_denial: -0.1
change_of_mind:
  en:
    intercept: -3.3
    weaker_contradiction: 0.075
    stronger_contradiction: 0.195
    similarity: 2.28
    shares_a_word: 0.72
    one_negated: 0.47
    later_negated: 0.84
    earlier_is_question: 1.05
    either_past: -0.95
    both_past: -0.31
    names_a_day: -1.68
    about_someone_else: -1.21
    states_a_taste: 0.79
    both_first_person: 1.12
    many_earlier_remarks: -2.75
paraphrase:
  en:
    intercept: -1.2
    similarity: 2.4
    entailment: 0.41
    contradiction: -0.42
    own_action: 0.6
    asks_a_question: -1.2
  ko:
    intercept: -3.3
    similarity: 3.5
    entailment: 0.25
    contradiction: -0.33
    own_action: 1
    asks_a_question: 0
