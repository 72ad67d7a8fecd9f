# The lab's default set. The evidence-first detective speaks from it.
type: question-set
description:
  en: An ordinary interview that builds from introductions to an accusation.
  ko: 자기소개에서 시작해 추궁으로 끝나는 평범한 조사.

questions:
  en:
    - Would you tell me about yourself?
    - How did you get on with the victim?
    - Where were you last night?
    - Did you see or hear anything unusual?
    - Who found the body?
    - This must have been a terrible shock for you.
    - Who stands to inherit?
    - Do you suspect anyone?
    - Can anyone confirm where you were?
    - Once more, where were you last night?
    - That is not what you told me earlier.
    - You did it. Why not admit it?
  ko:
    - 먼저 자기소개부터 해 주시겠어요?
    - 피해자와는 어떤 사이였습니까?
    - 어젯밤에는 어디 계셨습니까?
    - 뭔가 이상한 걸 보거나 듣지는 못하셨나요?
    - 시신은 누가 발견했습니까?
    - 갑작스러운 일이라 충격이 크셨겠습니다.
    - 유산은 누가 받게 됩니까?
    - 누가 범인이라고 생각하세요?
    - 거기 있었다는 걸 증명해 줄 사람이 있습니까?
    - 다시 묻겠습니다. 그날 밤 어디에 계셨습니까?
    - 아까 하신 말씀과 다른데요.
    - 당신이 피해자를 죽인 거 아닙니까?

reactions:
  after_story:
    en: ["What time was that, exactly?", "Who else knows about that?", "And what happened after that?"]
    ko: ["그게 정확히 몇 시였습니까?", "그 일을 또 누가 알고 있습니까?", "그다음에는 어떻게 됐습니까?"]
  when_caught:
    en:
      - Your story has changed. Which version is true?
      - That contradicts what you said before.
      - You told me something different a moment ago. Why?
    ko:
      - 진술이 바뀌었군요. 어느 쪽이 사실입니까?
      - 앞서 하신 진술과 모순됩니다.
      - 조금 전에는 다르게 말씀하셨죠. 왜입니까?
  when_upset:
    en: ["Take your time. I only want the facts.", "There is no hurry. You are doing fine."]
    ko: ["천천히 하셔도 됩니다. 사실만 확인하려는 겁니다.", "서두르실 것 없습니다. 잘하고 계십니다."]
  with_evidence:
    en:
      - "{{EVIDENCE}}. What can you tell me about this?"
      - "Look at this, please: {{EVIDENCE}}. Have you seen it before?"
      - "{{EVIDENCE}}. How do you explain it?"
    ko:
      - "{{EVIDENCE}}입니다. 아는 대로 말씀해 주세요."
      - "이걸 봐 주시죠. {{EVIDENCE}}입니다. 전에 본 적 있습니까?"
      - "{{EVIDENCE}}입니다. 어떻게 설명하시겠습니까?"
  about_another:
    en: ["What can you tell me about {{OTHER}}?", "When did you last see {{OTHER}}?"]
    ko: ["{{OTHER}} 씨는 어떤 사람입니까?", "{{OTHER}} 씨를 마지막으로 본 게 언제입니까?"]
