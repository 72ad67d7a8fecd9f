# Copy this into a case's memories folder, rename it, remove `template`, and list it in a suspect's memories.
name: evidence-reaction-template
type: evidence-memory
template: true
priority: 100

description:
  en: A starting point for a suspect's reaction to one object or subject.
  ko: 특정 물건이나 화제에 대한 용의자의 반응을 만들 때 쓰는 틀입니다.

# Add `evidence_ids` to fire when evidence is presented, or `requires_guilty` to limit who reacts.
triggers:
  keywords:
    en: [keepsake, memento]
    ko: [기념품, 정표]

effects:
  suspicion_modifier: +10  # Added once, on top of the question's own impact.
  min_state: NERVOUS  # Use `force_state` to show exactly one state.
  duration_turns: 2  # Replies that it shapes, starting with this one.
  cooldown_turns: 5  # Turns before it can fire again.

# The actor reads this, so say how it feels and keep any secret out of it.
behavior_override:
  mindset:
    en: You hoped that this would not come up. You need a moment to steady yourself.
    ko: 이 이야기만은 나오지 않기를 바랐습니다. 마음을 가다듬을 시간이 필요합니다.
  mandatory_patterns:
    en:
      - Falter before you answer.
      - Try to move on to something else.
    ko:
      - 답하기 전에 멈칫합니다.
      - 다른 이야기로 넘어가려 합니다.
  forbidden_patterns:
    en:
      - Joking about it
    ko:
      - 그것을 두고 농담하는 것

# Whole replies for the turn on which it fires.
examples:
  en:
    - >-
      I wasn't expecting you to bring that up. Give me a moment, would you? It's nothing, really, it only
      caught me off guard. I'd be grateful if we could talk about something else for a while.
  ko:
    - >-
      그 이야기가 나올 줄은 몰랐어요. 잠깐만 시간을 주시겠어요? 별일은 아니고, 그냥 너무 갑작스러워서
      그래요. 괜찮으시면 잠시 다른 이야기를 먼저 했으면 좋겠어요.

# Asides that colour other answers while it lasts.
phrases:
  en:
    - Sorry, my mind was elsewhere.
    - I'm still a little shaken.
  ko:
    - 죄송해요, 잠깐 딴생각을 했어요.
    - 아직도 마음이 좀 어수선하네요.
