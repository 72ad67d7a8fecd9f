name: film-debts
type: evidence-memory
description: 한재호는 빚쟁이 이야기를 참지 못한다.
priority: 80
triggers:
  keywords: [빚쟁이, 사채, 부도, 노름, 도박]
effects:
  suspicion_modifier: +16
  force_state: AGGRESSIVE
  duration_turns: 2
  cooldown_turns: 5
behavior_override:
  mindset: 연말이면 빚쟁이들이 이 집 대문까지 찾아옵니다. 그 돈 때문에 아버지를 해쳤다는 소리로 들립니다.
  tone: 겁이 나서 더 크게 지르는, 반말 섞인 말투.
  mandatory_patterns:
    - 빚이 아니라 투자였다고 우깁니다.
  forbidden_patterns:
    - 돈 빌려준 사람의 이름을 대는 것
examples:
  - 그건 투자야, 투자! 다음 영화만 터지면 다 갚는다고!
  - 돈 몇 푼에 아버지를? 사람을 뭘로 보고 그래요!
phrases:
  - 다음 영화로 다 갚을 거야!
  - 그건 투자였다고!
