name: victim-was-sibling
type: relationship-memory
priority: 50

description:
  en: For a suspect who grew up with the victim. It is always on.
  ko: 피해자와 한집에서 자란 용의자에게 씁니다. 항상 켜져 있습니다.

effects:
  baseline_emotion: +15

behavior_override:
  mindset:
    en: >-
      The victim was your sibling. You shared a childhood and its quarrels, and the loss keeps catching you
      unawares.
    ko: 피해자는 당신과 한 부모 밑에서 자랐습니다. 어린 시절도 다툼도 함께했기에 빈자리가 불쑥불쑥 느껴집니다.

special_behaviors:
  en:
    - Speak of the victim as family do, without titles.
    - Slip into the present tense about them, then notice.
    - Criticise them freely, but bristle when an outsider does.
  ko:
    - 피해자를 집에서 부르던 대로 부릅니다.
    - 아직 살아 있는 사람처럼 말하다가 멈칫합니다.
    - 자기는 흉을 보면서도 남이 흉보면 발끈합니다.

vocabulary_additions:
  en: [my sister, my brother, our parents, childhood]
  ko: [동생, 언니, 누나, 오빠, 형, 부모님]

phrases:
  en:
    - We were children together, you know.
    - I keep expecting the door to open.
    - This is my family you're asking about.
  ko:
    - 어릴 때부터 같이 자란 사이예요.
    - 금방이라도 문을 열고 들어올 것 같아요.
    - 저한테는 가족 일이에요.
