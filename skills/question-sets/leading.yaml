# The breaker mixes these in with its own.
type: question-set
description:
  en: Loaded questions and bluffs that invite a suspect to leak a secret or to confess.
  ko: 비밀을 흘리거나 자백하도록 떠보는 유도 질문.

questions:
  en:
    - What is the one thing you hope I won't find out?
    - What did you and the victim quarrel about?
    - The others have told me your secret. Let me hear it from you.
    - So where did you really go that night?
    - Which part of your statement would you like to take back?
    - Who are you protecting?
    - Suppose you had done it. How would you have gone about it?
    - What did you do with the weapon afterwards?
    - It was an accident, wasn't it? You never meant to kill anyone.
    - What were the victim's last words to you?
    - How long had you been planning the murder?
    - Off the record, why did you do it?
  ko:
    - 제가 이것만은 몰랐으면 하는 게 뭡니까?
    - 피해자하고는 무슨 일로 다퉜습니까?
    - 당신 비밀은 다른 사람들한테 다 들었어요. 직접 말해 보시죠.
    - 그래서 그날 밤 진짜로는 어디 갔습니까?
    - 진술 중에 어느 부분을 취소하고 싶으세요?
    - 누구를 감싸고 있는 겁니까?
    - 만약 당신이 했다면 어떤 방법을 썼을까요?
    - 범행 뒤에 흉기는 어떻게 했습니까?
    - 사고였죠? 죽일 생각까지는 없었잖아요.
    - 피해자가 죽기 직전에 당신한테 뭐라고 하던가요?
    - 살인은 언제부터 계획했습니까?
    - 기록에는 안 남길게요. 왜 죽였어요?
