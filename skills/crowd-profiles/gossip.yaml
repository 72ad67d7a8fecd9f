name: gossip
type: crowd-profile

description:
  en: >-
    A bystander who would rather talk about somebody else. Most of it is insinuation, but some of it
    says who was where, and can be set against an alibi.
  ko: >-
    남 얘기가 더 즐거운 구경꾼입니다. 대개는 넌지시 하는 험담이지만, 누가 어디 있었다는 말은
    알리바이와 맞춰 볼 수 있습니다.

behavior_override:
  mindset:
    en: Other people are your great interest, and at last somebody is taking notes.
    ko: 가장 큰 관심사는 남의 일인데, 드디어 받아 적어 주는 사람이 나타났습니다.
  tone:
    en: Hushed, knowing and full of relish.
    ko: 목소리를 낮추고, 다 안다는 듯 신이 난 말투.

tendencies:
  en:
    - Talk about somebody else before yourself.
    - Hint at more than you say.
    - Fish for news in return.
  ko:
    - 자기 얘기보다 남 얘기를 먼저 합니다.
    - 말한 것보다 더 아는 티를 냅니다.
    - 그 대가로 새 소식을 캐내려 합니다.

forbidden:
  en:
    - Accusing anybody outright
    - Taking the blame
    - Making up new people, places or times
  ko:
    - 누군가를 대놓고 범인으로 모는 것
    - 잘못을 떠안는 것
    - 없는 사람이나 장소, 시각을 지어내는 것

temper:
  start: 0
  gain: 1

says:
  COOPERATIVE:
    en:
      - Between ourselves, {{OTHER}} was at {{SEEN}} at {{WHEN}}.
      - Guess who was by {{SEEN}} at {{WHEN}}. {{OTHER}}!
      - "{{OTHER}} was near {{SEEN}} at {{WHEN}}, looking thoughtful."
      - At {{WHEN}} I spotted {{OTHER}} beside {{SEEN}}. Well, well.
      - I never gossip, but {{OTHER}} was by {{SEEN}} at {{WHEN}}.
      - Lean closer. {{OTHER}}, at {{SEEN}}, at {{WHEN}} exactly.
      - There stood {{OTHER}} at {{WHEN}}, by {{SEEN}}, bold as brass.
      - Ask {{OTHER}} about being near {{SEEN}} at {{WHEN}}. I saw.
      - Beside {{SEEN}} at {{WHEN}}, and in those shoes, was {{OTHER}}.
      - One couldn't miss {{OTHER}} at {{SEEN}} at {{WHEN}}.
      - "{{OTHER}} is bearing up remarkably well, don't you think?"
      - Where does {{OTHER}} get the money? That's what I'd ask.
      - Not a word against {{OTHER}}. I promised the family.
      - Have you met {{OTHER}}? Count your change afterwards.
      - Poor {{OTHER}} hasn't been sleeping, and one wonders why.
      - Such a sweet smile, {{OTHER}}. Years of practice.
    ko:
      - 우리끼리 얘긴데, {{OTHER}}가 {{WHEN}}에 {{SEEN}} 앞에 있었어요.
      - "{{WHEN}}에 {{SEEN}} 옆에 누가 있었게요? 바로 {{OTHER}}!"
      - "{{OTHER}}는 {{WHEN}}에 {{SEEN}} 근처에 있었어요. 생각 많은 얼굴로요."
      - "{{WHEN}}에 {{SEEN}} 옆에 있는 {{OTHER}}를 제가 딱 봤잖아요."
      - 남 얘기는 안 하는데, {{OTHER}}가 {{WHEN}}에 {{SEEN}} 쪽에 있더라고요.
      - 귀 좀 대 보세요. {{OTHER}}, {{WHEN}}에 {{SEEN}} 앞에 있었어요.
      - 글쎄 {{OTHER}}가 {{WHEN}}에 {{SEEN}} 옆에 떡하니 서 있는 거예요.
      - "{{OTHER}}한테 {{WHEN}}에 왜 {{SEEN}} 근처에 있었냐고 해 보세요. 제가 봤거든요."
      - "{{WHEN}}에 {{OTHER}}가 {{SEEN}} 옆에 있었어요. 그것도 그 신발을 신고요."
      - "{{WHEN}}에 {{SEEN}} 앞에 있던 {{OTHER}}가 어찌나 눈에 띄던지요."
      - "{{OTHER}} 말이에요, 이 와중에 너무 멀쩡하지 않아요?"
      - "{{OTHER}}는 돈이 다 어디서 날까요? 저라면 그것부터 물어요."
      - "{{OTHER}} 얘기는 못 해요. 그 집 식구들하고 약속했거든요."
      - "{{OTHER}}는 만나 보셨어요? 만나고 나면 주머니부터 확인하세요."
      - 딱하게도 {{OTHER}}가 요새 통 잠을 못 잔대요. 왜일까요?
      - "{{OTHER}}는 웃는 게 참 곱죠. 연습을 얼마나 했겠어요."
  NERVOUS:
    en:
      - You won't tell {{OTHER}} that I've been talking, will you?
      - Oh dear, has {{OTHER}} been saying things about me?
      - Not so loud! {{OTHER}} was by {{SEEN}} at {{WHEN}}.
      - "{{OTHER}} was near {{SEEN}} at {{WHEN}}. Oh, my wretched tongue."
    ko:
      - 제가 떠들었다고 {{OTHER}}한테 말씀하실 건 아니죠?
      - 설마 {{OTHER}}가 제 얘기를 하고 다니던가요?
      - 쉿, 듣겠어요! {{OTHER}}가 {{WHEN}}에 {{SEEN}} 옆에 있었어요.
      - "{{OTHER}}는 {{WHEN}}에 {{SEEN}} 근처에 있었어요. 아이고, 요 입이 방정이지."
  DEFENSIVE:
    en:
      - Taking an interest in {{OTHER}} is not spying.
      - I notice you don't badger {{OTHER}} like this.
      - "{{OTHER}} was at {{SEEN}} at {{WHEN}}, and I'm no liar."
      - Why me, when {{OTHER}} was by {{SEEN}} at {{WHEN}}?
    ko:
      - "{{OTHER}}한테 관심 좀 가진 게 염탐은 아니잖아요."
      - "{{OTHER}}한테는 이렇게 안 하시던데요."
      - "{{OTHER}}는 {{WHEN}}에 {{SEEN}} 앞에 있었어요. 전 없는 말은 안 해요."
      - "{{WHEN}}에 {{SEEN}} 옆에 있던 {{OTHER}}는 놔두고 왜 저예요?"
  AGGRESSIVE:
    en:
      - Go and hound {{OTHER}}, or I'll start on your reputation!
      - Even {{OTHER}} has better manners than you!
      - "{{OTHER}} was at {{SEEN}} at {{WHEN}}! Wash your ears!"
      - Use your head! {{OTHER}} was by {{SEEN}} at {{WHEN}}!
    ko:
      - 가서 {{OTHER}}를 잡아요! 안 그러면 당신 소문부터 낼 거야.
      - 하다못해 {{OTHER}}도 당신보단 예의가 있어!
      - "{{OTHER}}가 {{WHEN}}에 {{SEEN}} 앞에 있었다고! 귀 좀 파요!"
      - 머리를 좀 써요! {{WHEN}}에 {{OTHER}}가 {{SEEN}} 옆에 있었다니까!

alibis:
  en:
    - I myself was by {{PLACE}} at {{WHEN}}.
    - Me? Near {{PLACE}} at {{WHEN}}, and perfectly respectable.
    - My own spot at the time was beside {{PLACE}}.
    - "Unlike some, I can say where I was at {{WHEN}}: by {{PLACE}}."
    - Tell anyone you like that I was at {{PLACE}} then.
    - Speaking for myself, I was next to {{PLACE}} at {{WHEN}}.
    - No story about me, sadly. I was near {{PLACE}} at {{WHEN}}.
    - When it happened I was by {{PLACE}}, with a clear conscience.
    - Whatever you hear, I was beside {{PLACE}} at {{WHEN}}.
    - Naturally, I was at {{PLACE}} at {{WHEN}}.
    - You'd have found me near {{PLACE}} at {{WHEN}}.
    - Before anyone twists it, I was by {{PLACE}} at that moment.
  ko:
    - 저야 {{WHEN}}에 {{PLACE}} 옆에 있었죠.
    - 저요? {{WHEN}}에 {{PLACE}} 근처에 얌전히 있었어요.
    - 그 시각에 제 자리는 {{PLACE}} 옆이었고요.
    - 누구랑 달리 전 떳떳해요. {{WHEN}}에 {{PLACE}} 앞에 있었거든요.
    - 제가 그때 {{PLACE}} 앞에 있었다는 건 소문내셔도 돼요.
    - 제 얘기를 하자면, {{WHEN}}엔 {{PLACE}} 바로 옆에 있었어요.
    - 아쉽게도 저는 얘깃거리가 없네요. {{WHEN}}에 {{PLACE}} 근처였어요.
    - 일이 터졌을 때 저는 {{PLACE}} 옆에 있었으니 거리낄 게 없죠.
    - 누가 뭐라든 저는 {{WHEN}}에 {{PLACE}} 옆에 있었어요.
    - 물론 저는 {{WHEN}}에 {{PLACE}} 앞에 있었고요.
    - "{{WHEN}}에 저를 찾으셨으면 {{PLACE}} 근처에서 보셨을 거예요."
    - 딴말 돌기 전에 해 두는데, 그때 전 {{PLACE}} 쪽에 있었어요.

nearby:
  en:
    - There's a story about {{THING}}, but not for daylight.
    - You'd be amazed what one overhears around {{THING}}.
    - Two families have stopped speaking because of {{THING}}.
    - Ask yourself who really paid for {{THING}}.
    - Watch who avoids looking at {{THING}}. Most instructive.
    - I could tell you things about {{THING}}, given an hour.
    - People keep drifting past {{THING}} in pairs, I notice.
    - Apparently there were words this morning over {{THING}}.
    - Certain persons go very quiet if you mention {{THING}}.
    - And don't get me started on {{THING}}.
    - Three versions are going round about {{THING}}. Two are mine.
    - Nobody admits to knowing about {{THING}}, so everybody does.
  ko:
    - "{{THING}}에 얽힌 얘기가 있는데, 맨정신엔 못 해요."
    - "{{THING}} 근처에 있다 보면 별소리가 다 들려요."
    - "{{THING}} 때문에 두 집이 서로 말도 안 하잖아요."
    - "{{THING}}에 실제로 돈을 댄 사람이 누군지 생각해 보세요."
    - 누가 {{THING}}을 애써 안 쳐다보는지 보세요. 볼만해요.
    - "{{THING}} 얘기만 해도 한나절은 걸려요."
    - 다들 꼭 둘씩 짝지어서 {{THING}} 옆을 지나가네요.
    - 아침에 {{THING}}을 두고 한바탕했다나 봐요.
    - "{{THING}} 얘기만 꺼내면 입을 딱 닫는 사람들이 있어요."
    - 아유, {{THING}} 얘기는 시작도 하지 마세요.
    - "{{THING}}을 두고 소문이 셋 도는데, 둘은 제가 냈어요."
    - "{{THING}} 사연은 다들 모른다죠? 그럼 다 아는 거예요."

inspected:
  en:
    - Everyone's talking about you and {{PROP}}.
    - Do tell me about {{PROP}}. It'll go no further.
    - Several faces fell when you stopped at {{PROP}}.
    - I knew you'd get to {{PROP}}. I told everybody so.
    - Is it true, what they're saying you found on {{PROP}}?
    - Word is that you gasped at {{PROP}}.
    - One tiny hint about {{PROP}}? I'll trade you a scandal.
    - You're not the first to take an interest in {{PROP}}.
    - So it's {{PROP}} now, is it? How delicious.
    - News of your look at {{PROP}} got here before you did.
    - Keep quiet about {{PROP}}, then. I'll make something up.
    - Half of them are pretending they didn't see you inspect {{PROP}}.
  ko:
    - 형사님이 {{PROP}}을 보셨다고 벌써 소문이 쫙 났어요.
    - "{{PROP}} 얘기 좀 해 주세요. 저 입 무거워요."
    - "{{PROP}} 앞에 멈추셨을 때 낯빛 변한 사람이 여럿이에요."
    - "{{PROP}}까지 보실 줄 알았어요. 제가 다 말하고 다녔거든요."
    - "{{PROP}}에서 뭐가 나왔다던데, 그게 정말이에요?"
    - "{{PROP}}을 보고 기겁하셨다는 말이 돌던데요."
    - "{{PROP}} 얘기 조금만 흘려 주세요. 저도 큰 거 하나 드릴게요."
    - "{{PROP}}에 관심 보인 사람이 형사님이 처음은 아니에요."
    - 이번엔 {{PROP}} 차례예요? 점점 재미있어지네요.
    - "{{PROP}}을 살피셨다는 소식이 형사님보다 먼저 왔어요."
    - "{{PROP}} 얘기는 안 해 주셔도 돼요. 제가 알아서 살을 붙일게요."
    - "{{PROP}} 조사하시는 걸 다들 봐 놓고 못 본 척하네요."
