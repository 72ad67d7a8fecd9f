# The bad cop speaks from this set.
type: question-set
description:
  en: Doubt, contradiction and accusation, to drive a suspect up through the states.
  ko: 의심하고 모순을 짚고 범인으로 몰아, 감정을 끝까지 끌어올리는 질문.

questions:
  en:
    - Where were you last night? Be exact.
    - Can you prove you were there?
    - Nobody can back up that alibi.
    - What did you have against the victim?
    - A minute ago you told me something different.
    - That alibi is a lie. You weren't there.
    - Your story keeps changing.
    - You are the murderer, and we both know it.
    - You were seen somewhere else that night.
    - First you say one thing, then another. Which is it?
    - You killed the victim. Admit it.
    - Stop wasting my time and confess.
  ko:
    - 어젯밤에 어디 있었습니까? 정확히 말하세요.
    - 거기 있었다는 걸 증명할 수 있어요?
    - 그 알리바이를 확인해 주는 사람이 아무도 없어요.
    - 피해자한테 무슨 감정이 있었습니까?
    - 방금 전에는 다르게 말했잖아요.
    - 거기 있었다는 말, 못 믿겠는데요.
    - 말이 자꾸 바뀌네요.
    - 피해자가 죽기를 바랐고, 그래서 직접 죽인 거죠.
    - 그날 밤 다른 곳에서 당신을 본 사람이 있어요.
    - 아까는 이랬다가 지금은 저랬다가, 어느 쪽이 맞아요?
    - 당신이 죽였잖아. 인정해.
    - 시간 끌지 말고 자백해.

reactions:
  after_story:
    en: ["And who can vouch for that?", "How convenient. Prove it.", "Do you expect me to believe that alibi?"]
    ko: ["그걸 증명해 줄 사람 있어요?", "참 편리하네요. 증거 있어요?", "그 알리바이, 영 믿기 어려운데요."]
  when_caught:
    en:
      - So you lied to me. That is not what you said before.
      - You have just contradicted yourself.
      - You lied because you are the killer.
    ko:
      - 거짓말했군요. 아까 한 말과 다르잖아요.
      - 방금 본인 입으로 말을 뒤집었어요.
      - 당신이 범인이니까 거짓말한 거지.
  when_upset:
    en: ["That is a guilty conscience. You did it.", "You are rattled because you are the murderer."]
    ko: ["찔리나 보네. 당신이 한 짓이지.", "화내 봐야 소용없어. 당신이 범인인 거 다 알아."]
  with_evidence:
    en:
      - "{{EVIDENCE}}. What have you got to say about that?"
      - "{{EVIDENCE}}. How does that fit with your alibi?"
      - "{{EVIDENCE}}. What is your excuse for this one?"
    ko:
      - "{{EVIDENCE}}입니다. 이건 어떻게 설명할 겁니까?"
      - "똑똑히 보세요. {{EVIDENCE}}입니다. 이래도 같은 소리 할 겁니까?"
      - "{{EVIDENCE}}입니다. 이번엔 뭐라고 둘러댈 겁니까?"
  about_another:
    en: ["Are you covering for {{OTHER}}?", "Will {{OTHER}} back up your alibi?"]
    ko: ["{{OTHER}} 씨를 감싸는 겁니까?", "{{OTHER}} 씨가 당신 알리바이를 확인해 줄까요?"]
