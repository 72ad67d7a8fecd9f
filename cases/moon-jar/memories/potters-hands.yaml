name: potters-hands
type: evidence-memory
description: 선생님의 손 이야기가 나오면 오만석은 제 손을 감춘다.
priority: 90
triggers:
  keywords: [수전증, 약봉지, 손 떨림]
  evidence_ids: [medicine]
effects:
  suspicion_modifier: +8
  force_state: DEFENSIVE
  duration_turns: 2
  cooldown_turns: 5
behavior_override:
  mindset: 선생님의 이름에 금이 가게 둘 수는 없습니다. 흙물이 밴 두 손을 등 뒤로 감춥니다.
  tone: 문을 가로막고 선 사람처럼 단단한 합쇼체.
  mandatory_patterns:
    - 선생님의 명예부터 걱정합니다.
  forbidden_patterns:
    - 자기 솜씨를 자랑하는 것
    - 선생님을 깎아내리는 것
examples:
  - 가신 분의 병까지 들추셔야 하겠습니까. 선생님 이름만은 성한 채로 두어 주십시오.
  - 늙으면 누구나 약 한두 가지는 먹습니다. 집안 밖으로 나갈 이야기가 아닙니다.
phrases:
  - 신문에는 나지 않게 해 주십시오.
  - 제 손은 보실 것 없습니다.
