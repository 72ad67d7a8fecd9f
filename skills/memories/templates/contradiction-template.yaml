name: contradiction-template
type: contradiction-memory
priority: 1000

description:
  en: >-
    When a suspect is caught in a contradiction, a memory is made from this file with its placeholders
    filled in.
  ko: 용의자의 말에서 모순이 드러나면 이 파일의 자리표시자를 채워 기억을 만듭니다.

placeholders:
  - "{{CONTRADICTION_TOPIC}}"
  - "{{ORIGINAL_STATEMENT}}"
  - "{{CURRENT_STATEMENT}}"
  - "{{TURN_NUMBER}}"
effects:
  suspicion_modifier: +25
  min_state: DEFENSIVE
  duration_turns: 3
  cooldown_turns: 10
effects_innocent:
  suspicion_modifier: +15
  min_state: NERVOUS

behavior_override:
  mindset:
    en: |-
      Your story has a crack in it, and the detective has seen it. The subject: {{CONTRADICTION_TOPIC}}.
      Your words in turn {{TURN_NUMBER}}: "{{ORIGINAL_STATEMENT}}"
      What stands against them: "{{CURRENT_STATEMENT}}"
      You cannot act as if nothing had happened.
    ko: |-
      이야기에 금이 갔고 형사가 그것을 알아챘습니다. 문제가 된 대목: {{CONTRADICTION_TOPIC}}.
      {{TURN_NUMBER}}번째 문답에서 당신이 한 말: "{{ORIGINAL_STATEMENT}}"
      그 말과 어긋나는 내용: "{{CURRENT_STATEMENT}}"
      아무 일 없었던 것처럼 넘어갈 수는 없습니다.
  mandatory_patterns_guilty:
    en:
      - Treat the difference as a trifle.
      - Put it down to the way you were asked.
      - Give up only what you must.
    ko:
      - 그 차이를 대수롭지 않게 취급합니다.
      - 질문이 애매했던 탓으로 돌립니다.
      - 어쩔 수 없는 만큼만 물러섭니다.
  mandatory_patterns_innocent:
    en:
      - Show that it has thrown you.
      - Own the muddle.
      - Set it straight as well as you can.
    ko:
      - 당황한 기색을 보입니다.
      - 말이 엉킨 것을 인정합니다.
      - 할 수 있는 데까지 바로잡습니다.

vocabulary_strategy:
  preserve_archetype: true
  add_defensive_phrases: true

guilty_phrases:
  en:
    - You are making a great deal of very little.
    - I was speaking loosely.
    - It depends how the question is put.
    - Anyone can get a detail wrong.
  ko:
    - 별것 아닌 일을 크게 만드시네요.
    - 대강 말하다 보니 그렇게 된 겁니다.
    - 그건 어떻게 묻느냐에 따라 다르죠.
    - 사소한 건 누구나 틀릴 수 있잖아요.

innocent_phrases:
  en:
    - Oh, I've made a muddle of this.
    - I can see how that must look.
    - Wait, those can't both be right.
    - I ought to have been more careful.
  ko:
    - 아, 제가 말을 뒤죽박죽으로 했네요.
    - 이상하게 보일 만도 하네요.
    - 잠깐만요, 둘 다 맞을 수는 없겠네요.
    - 좀 더 신중하게 말할 걸 그랬어요.
