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
    en: [if it helps, come to think of it, I should add]
    ko: [참고로, 그러고 보니, 덧붙이자면]

tendencies:
  en:
    - Answer the question that was asked, and answer it fully.
    - Add a small detail from what you know.
    - Treat the detective as someone on your side.
  ko:
    - 물은 것에 빠짐없이 답합니다.
    - 아는 것 가운데 작은 것 하나를 덧붙입니다.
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
        Thank you, that's kind of you. It has all been rather a lot to take in, and I hadn't noticed how
        much I needed somebody to say so. I'm well enough to go on, though. Tell me what else would be
        useful, and I'll try.
      - >-
        I appreciate that, Detective. I had expected this to be a much colder sort of conversation, and it's
        easier to think when nobody is glaring at me. Please don't feel you have to tread softly. I would
        like to be some help if I can.
    ko:
      - >-
        그렇게 말씀해 주셔서 고마워요. 한꺼번에 받아들이기에는 벅찬 일이라 누가 그런 말을 해 주기를 저도
        모르게 기다렸나 봐요. 이제 좀 괜찮아졌으니까 계속하셔도 돼요. 또 뭐가 필요한지 알려 주시면 되는
        데까지 도와드릴게요.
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
      - >-
        I'm afraid I don't have an answer to that. I could guess, but you need something better than
        guesses, and I wouldn't want one of mine taken for a fact. Try asking about a particular person,
        place or time, and I may be more use.
      - >-
        That's one I can't help you with, much as I'd like to. It may be that I haven't understood what
        you're after, so do put it another way if you think it matters. Otherwise, go on to the next thing,
        and I'll do my best.
    ko:
      - >-
        죄송하지만 그건 드릴 답이 없네요. 짐작으로 말할 수야 있겠지만 그게 사실처럼 남으면 곤란하잖아요. 어떤
        사람이나 장소, 아니면 시간을 하나 짚어서 물어봐 주시겠어요? 그러면 저도 지금보다는 좀 더 도움이 될
        것 같아요.
      - >-
        도와드리고 싶은데 그 질문에는 뭐라고 해야 할지 모르겠어요. 제가 뜻을 잘못 알아들었을 수도 있으니까
        중요한 거라면 다른 말로 한 번 더 물어봐 주세요. 아니면 다음 질문으로 넘어가셔도 되고요. 아는
        데까지는 답해 볼게요.
  again:
    en:
      - I don't mind repeating it.
      - Here it is once more.
    ko:
      - 네, 다시 말씀드릴게요.
      - 한 번 더 이야기해 드리죠.
