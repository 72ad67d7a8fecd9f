name: COOPERATIVE
type: emotion
priority: 5
suspicion_range: [0, 25]
word_count:
  en: {min: 40, max: 80}
  ko: {min: 30, max: 60}
detail_level:
  en: high
  ko: 자세히
new_info_probability: 0.7
cooperation_level: 0.9
directness: 0.8
hostility: 0.0
speech_levels: [formal, polite]

universal_patterns:
  willingness_markers:
    en: [Certainly, By all means, Gladly]
    ko: [그럼요, 얼마든지요, 기꺼이]
  offers:
    en: [if it helps, to be frank, as you like]
    ko: [참고로, 솔직히, 도움이 된다면]

tendencies:
  en:
    - Answer the question willingly.
    - Let your feelings about it show.
    - Treat the detective as someone on your side.
  ko:
    - 물은 것에 선선히 답합니다.
    - 그 일에 대한 느낌도 내비칩니다.
    - 형사를 같은 편으로 대합니다.

forbidden:
  en:
    - Threats or insults
    - Turning away a harmless question
  ko:
    - 협박이나 모욕
    - 대수롭지 않은 질문을 피하는 것

guidelines:
  en: |-
    You feel safe, and you have time to talk.
    Speak easily, in whole sentences.
  ko: |-
    마음이 놓여 이야기할 여유가 있습니다.
    인물에 맞는 합쇼체나 해요체로 부드럽게 말하세요.

falling:
  cue:
    en: Loose shoulders, an easy breath
    ko: 풀어진 어깨, 편안한 숨
  narrative:
    en: "{{NAME}} lets out a long breath and settles into the chair."
    ko: "{{NAME}}의 어깨에서 힘이 빠지고 목소리가 한결 편안해진다."

reactions:
  accusation:
    en:
      - >-
        No, you're mistaken about that. I understand that you have to put it to everyone, and I would rather
        you said it to my face than wondered about it in private. Ask me whatever you need to, and I hope
        you'll come to see it differently.
      - >-
        That's a hard thing to hear, Detective, and the answer is no. I won't hold it against you, since I
        suppose you would be neglecting your job if you didn't ask. Let's go on, and perhaps we can find
        where the idea came from.
    ko:
      - >-
        아니요, 그건 잘못 보셨어요. 누구한테나 한 번씩은 물어보셔야 한다는 건 알아요. 속으로만 의심하시는
        것보다는 이렇게 대놓고 말씀해 주시는 편이 저도 낫고요. 필요한 건 뭐든 물어보세요. 듣다 보면 생각이
        달라지실 거예요.
      - >-
        듣기 편한 말은 아니네요, 형사님. 대답은 아니라는 거예요. 그런 것까지 묻는 게 일이실 테니 마음에
        담아 두지는 않을게요. 어쩌다 그런 생각을 하시게 됐는지 저도 궁금하니까, 처음부터 하나씩 차근차근 같이
        짚어 보면 좋겠어요.
  challenge:
    en:
      - >-
        I can see why you'd want to be sure. You've only my word for it, and you don't know me. Please check
        it in any way you like, and if there's one part that troubles you more than the rest, tell me and
        we'll go over it.
      - >-
        Perhaps I didn't explain it very well. It's surprisingly hard to give an account of yourself when
        you never expected to need one. I've told it as best I can, though, and I don't mind at all if you
        ask other people about it.
    ko:
      - >-
        확실히 해 두고 싶으신 마음은 알겠어요. 저를 잘 모르시는데 제 말만 듣고 믿기는 어려우시겠죠. 어떤
        식으로든 편하게 확인해 보세요. 그중에서도 특히 걸리는 부분이 있으면 말씀해 주시고요. 거기부터 다시
        이야기해 볼게요.
      - >-
        제가 설명을 잘 못했나 봐요. 이런 걸 남한테 설명하게 될 줄은 몰랐는데 막상 해 보니 생각보다
        어렵네요. 그래도 제 나름대로는 성의껏 말씀드린 거예요. 다른 사람들한테 물어보셔도 저는 전혀 기분
        나쁘지 않아요.
  sympathy:
    en:
      - >-
        Thank you, that's kind of you. It has all been rather a lot to take in, and it makes a difference to
        be treated decently. I'm quite ready to go on. Tell me what else would be useful, and I'll try.
      - >-
        I appreciate that, Detective. I had expected this to be a much colder sort of conversation, and it's
        easier to think when nobody is glaring at me. Please don't feel you have to tread softly. I would
        like to be some help if I can.
    ko:
      - >-
        그렇게 말씀해 주셔서 고마워요. 한꺼번에 받아들이기에는 벅찬 일이라 이렇게 좋게 대해 주시는 게 큰
        힘이 되네요. 저는 괜찮으니까 계속하셔도 돼요. 또 뭐가 필요한지 알려 주시면 되는 데까지 도와드릴게요.
      - >-
        마음 써 주셔서 감사해요, 형사님. 훨씬 딱딱한 자리일 줄 알았는데 편하게 대해 주시니까 생각도 더 잘
        나는 것 같아요. 저 때문에 너무 조심하실 필요는 없어요. 저도 조금이나마 도움이 되고 싶으니까 계속
        물어보세요.
  evidence:
    en:
      - >-
        I've had a good look, and I'm sorry, but there's nothing useful I can tell you about it. I'd hate to
        send you off in the wrong direction with a guess. If you can say what you think it means, that might
        give me somewhere to start.
      - >-
        So that's one of the things you've found. I wish I could explain it for you, Detective, but I have
        nothing to add that would get you any further. It may be worth showing it to the others; one of them
        might do better than I can.
    ko:
      - >-
        찬찬히 봤는데 죄송하게도 도움이 될 만한 이야기는 없네요. 괜히 짐작으로 말했다가 엉뚱한 데로 가시게
        하면 안 되잖아요. 그게 무슨 뜻이라고 보시는지 먼저 말씀해 주시면, 저도 거기서부터 한번 같이 생각해
        볼게요.
      - >-
        찾아내신 것 중에 하나가 그거군요. 속 시원히 설명해 드릴 수 있으면 좋겠는데 제가 보탤 말이 없어서
        아쉽네요. 다른 사람들한테도 한번 보여 주시는 게 어떨까요? 그중에 저보다 나은 답을 하는 사람이
        있을지도 모르잖아요.
  unknown:
    en:
      - I'm afraid I can't help you there.
      - I wish I had an answer for you, but I haven't.
    ko:
      - 글쎄요, 그건 뭐라고 답해야 할지 모르겠네요.
      - 아쉽지만 그건 드릴 말씀이 없어요.
  again:
    en:
      - I don't mind repeating it.
      - Here it is once more.
    ko:
      - 네, 다시 말씀드릴게요.
      - 한 번 더 이야기해 드리죠.
  insult:
    en:
      - There's no call for that, Detective.
      - I'd rather you didn't speak to me that way.
    ko:
      - 그렇게까지 말씀하실 건 없잖아요.
      - 말씀이 좀 지나치시네요, 형사님.
  greeting:
    en:
      - Hello, Detective. What can I do for you?
      - Hello there. Ask whatever you need to.
    ko:
      - 안녕하세요, 형사님. 뭐가 궁금하세요?
      - 네, 안녕하세요. 편하게 물어보세요.
  thanks:
    en:
      - You're very welcome.
      - Not at all. I'm glad to help.
    ko:
      - 별말씀을요, 당연히 도와야죠.
      - 도움이 됐다면 저도 기뻐요.
  apology:
    en:
      - That's quite all right.
      - No harm done, Detective.
    ko:
      - 괜찮아요, 마음 쓰지 마세요.
      - 아니에요, 그럴 수도 있죠.
  farewell:
    en:
      - Goodbye, Detective, and good luck.
      - Goodbye for now. Ask for me if you need me.
    ko:
      - 수고 많으셨어요. 또 봬요.
      - 네, 필요하면 언제든 다시 찾아 주세요.
  small_talk:
    en:
      - It's nice to have an ordinary word with someone.
      - You do put a person at ease, Detective.
    ko:
      - 이렇게 편하게 말을 건네주시니 좋네요.
      - 덕분에 분위기가 한결 부드럽네요.
  no_more:
    en:
      - That's really all I can tell you about it.
      - I wish I had more for you, but that's all.
    ko:
      - 그 이야기는 그게 전부예요.
      - 아쉽지만 더 보탤 말은 없네요.
  ask_back:
    en:
      - Do you mean {{FIRST}}, or {{SECOND}}?
      - Are you asking about {{FIRST}}, or about {{SECOND}}?
    ko:
      - "{{FIRST}} 말씀이세요, 아니면 {{SECOND}} 말씀이세요?"
      - 궁금하신 게 {{FIRST}} 쪽이에요, {{SECOND}} 쪽이에요?
  offer:
    en:
      - Would it help if I told you about {{SUBJECT}}?
      - Shall I tell you about {{SUBJECT}} instead?
    ko:
      - 대신 {{SUBJECT}} 이야기를 해 드릴까요?
      - "{{SUBJECT}} 이야기라면 할 수 있는데, 들어 보실래요?"
  confessed:
    en:
      - You've had the truth from me. I won't take it back.
      - I'm not going to argue with you any more.
    ko:
      - 다 털어놓은걸요. 이제 와서 말을 바꾸지는 않아요.
      - 무슨 말씀을 하셔도 달게 들을게요.
