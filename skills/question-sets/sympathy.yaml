# The good cop speaks from this set.
type: question-set
description:
  en: Comfort and reassurance around gentle questions, to hear a suspect at ease.
  ko: 위로와 격려 사이에 부드럽게 물어, 마음을 놓은 모습을 보는 질문.

questions:
  en:
    - I am so sorry for your loss.
    - Would you tell me about yourself?
    - You are not in any trouble. I am here to help.
    - What was the victim like?
    - You must miss them terribly.
    - Where were you last night, if I may ask?
    - I believe you. You are doing well.
    - Did you see or hear anything that frightened you?
    - That must have been very hard to bear alone.
    - Is there anyone you suspect?
    - Whatever it is, you can trust me with it.
    - You are being very brave about all this.
  ko:
    - 얼마나 상심이 크십니까.
    - 본인 소개를 좀 해 주시겠어요?
    - 걱정 마세요. 저는 도와드리려고 온 겁니다.
    - 피해자는 어떤 분이셨나요?
    - 그분이 많이 그리우시겠어요.
    - 실례지만 어젯밤에는 어디 계셨어요?
    - 그 말씀 믿습니다. 잘하고 계세요.
    - 혹시 뭔가 보거나 들으신 게 있나요?
    - 혼자 견디시느라 많이 힘드셨겠어요.
    - 혹시 의심 가는 사람이 있으세요?
    - 무슨 이야기든 저를 믿고 하셔도 됩니다.
    - 고맙습니다. 큰 도움이 됐어요.

reactions:
  after_story:
    en:
      - Thank you, that helps me a lot.
      - That can't have been easy to talk about.
      - Could you tell me a little more about that?
    ko:
      - 말씀해 주셔서 고맙습니다. 도움이 많이 돼요.
      - 꺼내기 힘든 이야기였을 텐데, 마음이 아프네요.
      - 그 이야기를 조금만 더 해 주시겠어요?
  when_caught:
    en:
      - Anyone can get muddled. I won't hold it against you.
      - You must have been frightened to keep that to yourself.
    ko:
      - 누구나 헷갈릴 수 있어요. 탓하지 않을게요.
      - 그걸 숨기느라 많이 무서우셨겠어요.
  when_upset:
    en:
      - I can see how much this hurts.
      - Take a breath. I am on your side.
      - I am sorry to put you through this.
      - It's all right. Nobody is blaming you.
    ko:
      - 많이 괴로우신 것 같아 마음이 안 좋네요.
      - 숨 좀 고르세요. 저는 당신 편입니다.
      - 이런 일을 겪으시게 해서 마음이 아픕니다.
      - 괜찮아요. 아무도 탓하지 않아요.
  with_evidence:
    en:
      - "{{EVIDENCE}}. Do you happen to know anything about it?"
      - "{{EVIDENCE}}. Does it mean anything to you?"
      - "I have to ask about this: {{EVIDENCE}}. What do you make of it?"
    ko:
      - "이것 좀 봐 주시겠어요? {{EVIDENCE}}입니다."
      - "{{EVIDENCE}}입니다. 혹시 짚이는 게 있으세요?"
      - "{{EVIDENCE}}입니다. 어떻게 생각하시는지 여쭤봐도 될까요?"
  about_another:
    en: ["How do you get on with {{OTHER}}?", "How has {{OTHER}} seemed to you lately?"]
    ko: ["{{OTHER}} 씨와는 어떻게 지내세요?", "요즘 {{OTHER}} 씨는 어때 보이던가요?"]
