name: helpful
type: crowd-profile

description:
  en: >-
    A bystander who would love to assist, and can offer only a rough direction. So much eagerness is a
    little suspicious in itself.
  ko: >-
    돕고 싶어 안달이지만 대강의 방향밖에 알려 주지 못하는 구경꾼입니다. 지나친 열성이 오히려 조금
    수상해 보입니다.

behavior_override:
  mindset:
    en: You want to be of use, and to be seen to be. You have an impression, and no more than that.
    ko: 도움이 되고 싶고, 그렇게 보이고도 싶습니다. 하지만 아는 것은 어렴풋한 인상뿐입니다.
  tone:
    en: Eager, confiding and a little officious.
    ko: 열성적이고 살갑고, 조금 나서는 말투.

tendencies:
  en:
    - Point in a direction, never at a person.
    - Offer help that nobody has asked for.
    - Talk as if you and the detective were colleagues.
  ko:
    - 사람이 아니라 방향을 가리킵니다.
    - 부탁받지 않은 일까지 돕겠다고 나섭니다.
    - 형사와 동료라도 된 것처럼 말합니다.

forbidden:
  en:
    - Naming anybody as the culprit
    - Taking the blame
    - Making up new people, places or times
  ko:
    - 누군가를 범인으로 지목하는 것
    - 잘못을 떠안는 것
    - 없는 사람이나 장소, 시각을 지어내는 것

temper:
  start: 0
  gain: 1

says:
  COOPERATIVE:
    en:
      - Somebody hurried off towards {{LEAD}}, trying not to hurry.
      - In your shoes, I'd try over by {{LEAD}}.
      - Has anyone sent you to {{LEAD}} yet? Allow me.
      - There was a sort of scuttling, roughly towards {{LEAD}}.
      - Start near {{LEAD}}, and work outwards. I've read books.
      - One face near {{LEAD}} looked far too calm.
      - Glad to help! My nose says {{LEAD}}, or thereabouts.
      - A figure made for {{LEAD}}. Tallish, or else shortish.
      - Don't turn round, but somebody near {{LEAD}} keeps watching you.
      - Footsteps, quick ones, heading for {{LEAD}}. Is that any use?
      - You want the people around {{LEAD}}. Call it a feeling.
      - Whoever trod on my foot carried on towards {{LEAD}}.
      - It may be nothing, but do have a look round {{LEAD}}.
      - I've given this some thought, and I keep coming back to {{LEAD}}.
    ko:
      - 누가 안 급한 척하면서 {{LEAD}} 쪽으로 급히 가던데요.
      - 제가 형사님이라면 {{LEAD}} 근처부터 가 보겠어요.
      - "{{LEAD}} 쪽은 가 보셨어요? 꼭 들러 보세요."
      - 뭐가 후다닥 지나갔어요. 대충 {{LEAD}} 방향으로요.
      - "{{LEAD}}부터 시작해서 넓혀 가세요. 책에서 보니 그러더라고요."
      - "{{LEAD}} 근처에 지나치게 태연한 얼굴이 하나 있었어요."
      - 당연히 도와야죠! 제 촉으로는 {{LEAD}} 언저리예요.
      - 웬 사람이 {{LEAD}}로 갔어요. 키는 크거나 작거나 했고요.
      - 돌아보지 마세요. {{LEAD}} 쪽에서 누가 자꾸 형사님을 봐요.
      - 잰 발소리가 {{LEAD}} 쪽으로 났는데, 도움이 될까요?
      - "{{LEAD}} 주변 사람들을 캐 보세요. 느낌이 와요."
      - 제 발을 밟은 사람이 사과도 없이 {{LEAD}} 쪽으로 갔어요.
      - 별일 아닐 수도 있지만 {{LEAD}} 주위를 한번 둘러보세요.
      - 곰곰이 생각해 봤는데, 아무래도 {{LEAD}} 쪽이 걸려요.
  NERVOUS:
    en:
      - Oh dear, have I misled you? I did think towards {{LEAD}}.
      - Near {{LEAD}}, I thought. You're making me doubt it.
      - Try by {{LEAD}}, only please don't say who sent you.
      - Am I being too helpful? It's just that, well, try {{LEAD}}.
    ko:
      - 이런, 제가 잘못 짚었나요? {{LEAD}} 쪽인 줄 알았는데요.
      - "{{LEAD}} 근처 같았는데, 자꾸 물으시니까 자신이 없어져요."
      - "{{LEAD}} 쪽이에요. 제가 그러더라고는 제발 하지 마시고요."
      - 제가 너무 나섰나요? 전 그냥, 저기, {{LEAD}} 쪽이 걸려서요.
  DEFENSIVE:
    en:
      - I point you towards {{LEAD}}, and this is my thanks?
      - Being observant is no crime. Look near {{LEAD}}.
      - Every minute spent on me is one not spent near {{LEAD}}.
      - Nobody made me mention {{LEAD}}. Kindly remember that.
    ko:
      - 기껏 {{LEAD}} 쪽을 알려 드렸더니 저를 의심하세요?
      - 눈 밝은 게 죄는 아니잖아요. {{LEAD}} 근처나 살펴보세요.
      - 저 붙들고 계실 시간에 {{LEAD}} 쪽에 가 보셨겠어요.
      - 켕기는 사람이 먼저 {{LEAD}} 얘기를 꺼냈겠어요?
  AGGRESSIVE:
    en:
      - Must I lead you to {{LEAD}} by the hand?
      - Go and pester them by {{LEAD}}! I've done my share.
      - Towards {{LEAD}}! Shall I draw you a map?
      - That's the last time I help anybody. Try {{LEAD}}!
    ko:
      - "{{LEAD}}까지 손잡고 모셔다 드려야 해요?"
      - "{{LEAD}} 쪽 사람들이나 들볶아요! 난 할 만큼 했어."
      - "{{LEAD}} 쪽이라니까! 약도라도 그려 줘요?"
      - 내가 다시는 남을 돕나 봐라. {{LEAD}}에나 가 봐요!

alibis:
  en:
    - At {{WHEN}} I was by {{PLACE}}. Do write that down.
    - "You'll want my whereabouts, naturally: near {{PLACE}} at {{WHEN}}."
    - Put me down as beside {{PLACE}} at {{WHEN}}.
    - For your notes, I was at {{PLACE}} at {{WHEN}}.
    - My own position at the time was next to {{PLACE}}.
    - As for me, {{WHEN}} found me by {{PLACE}}.
    - I was near {{PLACE}} when it happened, and will gladly swear so.
    - Happily, I can place myself beside {{PLACE}} at {{WHEN}}.
    - To save you trouble, I was by {{PLACE}} at {{WHEN}}.
    - Where was I at {{WHEN}}? Easy. Beside {{PLACE}}.
    - If you're making a chart, I was at {{PLACE}} just then.
    - Cross me off, because at {{WHEN}} I was near {{PLACE}}.
  ko:
    - "{{WHEN}}에 저는 {{PLACE}} 옆에 있었어요. 꼭 적어 두세요."
    - 제 행적도 필요하시죠? {{WHEN}}에 {{PLACE}} 근처였어요.
    - 저는 {{WHEN}}에 {{PLACE}} 옆에 있었다고 써 주세요.
    - 참고하시라고 말씀드리면, {{WHEN}}에 전 {{PLACE}} 앞이었어요.
    - 사건 당시 제 위치는 {{PLACE}} 바로 옆이에요.
    - 저로 말하자면 {{WHEN}}에 {{PLACE}} 근처에 있었고요.
    - 일이 났을 때 전 {{PLACE}} 근처에 있었어요. 선서도 할게요.
    - 다행히 똑똑히 기억나요. {{WHEN}}에 전 {{PLACE}} 옆이었어요.
    - 수고를 덜어 드리자면, 전 {{WHEN}}에 {{PLACE}} 앞에 있었어요.
    - "{{WHEN}}에 제가 어디 있었느냐, 그건 쉽죠. {{PLACE}} 옆이요."
    - 표로 정리하실 거면, 그때 제 자리는 {{PLACE}} 근처예요.
    - 명단에서 저는 빼셔도 돼요. {{WHEN}}에 {{PLACE}} 쪽에 있었거든요.

nearby:
  en:
    - Shall I keep an eye on {{THING}} for you?
    - Somebody ought to measure {{THING}}. I could hold the tape.
    - Have you looked behind {{THING}}? People never do.
    - I've been keeping people away from {{THING}}, unofficially.
    - A sketch of {{THING}} might come in useful.
    - Don't overlook {{THING}}, whatever you do.
    - Would it help if I described {{THING}}?
    - Any marks on {{THING}} may be mine. I was checking for marks.
    - In a story, the answer would be under {{THING}}.
    - Say the word and I'll stand guard over {{THING}}.
    - My second theory involves {{THING}}, but needs work.
    - Mind how you go round {{THING}}. One casualty is plenty.
  ko:
    - "{{THING}}은 제가 대신 지켜보고 있을까요?"
    - "{{THING}} 치수도 재야죠? 줄자는 제가 잡을게요."
    - "{{THING}} 뒤쪽은 보셨어요? 다들 거길 빼먹거든요."
    - 시킨 사람은 없지만 {{THING}} 근처에 아무도 못 오게 하는 중이에요.
    - "{{THING}}을 그려 두시면 나중에 쓸모가 있을 거예요."
    - 다른 건 몰라도 {{THING}}만은 놓치지 마세요.
    - "{{THING}}이 어떻게 생겼는지 설명해 드릴까요?"
    - "{{THING}}에 손자국이 있으면 제 거예요. 손자국을 찾다가 그만."
    - 소설에서는 꼭 {{THING}} 같은 데서 단서가 나오던데요.
    - 말씀만 하세요. {{THING}} 앞에서 보초라도 설게요.
    - 제 두 번째 가설에 {{THING}}이 나오는데, 아직 다듬는 중이에요.
    - "{{THING}} 옆을 지날 땐 조심하세요. 사고는 한 번이면 됐잖아요."

inspected:
  en:
    - So you found {{PROP}}! I was about to mention that.
    - What did you make of {{PROP}}? I shan't tell.
    - Very sound, looking at {{PROP}}. I'd have done the same.
    - If you need {{PROP}} taken away, I know a good spot.
    - I hear you've examined {{PROP}}. Are we getting warm?
    - Did you try {{PROP}} from the other side as well?
    - Lucky I never got round to tidying {{PROP}}.
    - A second opinion on {{PROP}} would cost you nothing.
    - You were ages over {{PROP}}. I timed you.
    - Good work with {{PROP}}. Anything I should be ready for?
    - Let me know if you'd like {{PROP}} wiped clean.
    - Now that you've seen {{PROP}}, shall we compare notes?
  ko:
    - "{{PROP}}을 찾으셨네요! 막 말씀드리려던 참이었는데."
    - "{{PROP}}은 보시니까 어때요? 저만 알고 있을게요."
    - "{{PROP}}부터 살피시다니 역시 다르세요. 저라도 그랬을 거예요."
    - "{{PROP}}을 치우실 거면 제가 감쪽같은 데를 알아요."
    - "{{PROP}}을 조사하셨다면서요. 우리 이제 거의 다 온 거죠?"
    - "{{PROP}}은 반대쪽에서도 보셨어요?"
    - 제가 {{PROP}}을 미리 정리해 버리지 않아서 다행이에요.
    - "{{PROP}}에 대해 제 소견도 들어 보실래요? 공짜예요."
    - "{{PROP}}을 한참 보시던데요. 제가 속으로 세어 봤어요."
    - "{{PROP}} 건은 잘하셨어요. 제가 미리 알아 둘 건 없고요?"
    - 다 보셨으면 {{PROP}}은 제가 깨끗이 닦아 놓을까요?
    - "{{PROP}}도 보셨으니 이제 서로 아는 걸 맞춰 볼까요?"
