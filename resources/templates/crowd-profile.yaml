name: new-profile
type: crowd-profile
guidelines: Describe how such a bystander handles questions.
temper: {start: 0, gain: 1}
says:
  COOPERATIVE:
    en:
      - I wish I could be more use.
      - I only came to watch.
    ko:
      - 도움이 못 돼서 어쩌죠.
      - 저는 그냥 구경하러 왔어요.
alibis:
  en:
    - I was by {{PLACE}} at {{WHEN}}.
    - At {{WHEN}} I was standing near {{PLACE}}.
  ko:
    - "{{WHEN}}에는 {{PLACE}} 옆에 있었어요."
    - 그때는 {{PLACE}} 근처에 서 있었어요.
nearby:
  en:
    - Have you had a look at {{THING}}?
  ko:
    - "{{THING}}은 살펴보셨어요?"
inspected:
  en:
    - I saw you looking at {{PROP}}.
  ko:
    - 아까 {{PROP}}을 보고 계시던데요.
