name: sound-of-breaking
type: evidence-memory
description: 그 망치는 서연희의 그림도 숱하게 깨뜨렸다.
priority: 90
triggers:
  keywords: [망치, 흉기, 핏자국]
  evidence_ids: [hammer]
effects:
  suspicion_modifier: +14
  force_state: DEFENSIVE
  duration_turns: 2
  cooldown_turns: 5
behavior_override:
  mindset: 공들여 그린 그릇이 그 망치에 깨지던 소리가 되살아납니다. 망치를 미워했다는 것이 들킬까 겁납니다.
  tone: 귀를 막고 싶은 사람처럼 날이 선 해요체.
  mandatory_patterns:
    - 그릇 깨지는 소리를 떠올립니다.
  forbidden_patterns:
    - 망치를 오래 들여다보는 것
examples:
  - 제 그림 삼백 점이 그걸로 깨졌어요. 그렇다고 제가 그걸 들었을 것 같아요?
  - 그거 좀 치워 주세요. 보기만 해도 백자 깨지는 소리가 들린단 말이에요.
phrases:
  - 그릇 깨지는 소리가 아직도 들려요.
  - 그 망치가 자꾸 어른거려요.
