name: evasive
type: crowd-profile

description:
  en: >-
    A bystander who dislikes being asked anything. They part with an alibi and little else, and are the
    quickest to take offence.
  ko: >-
    질문받는 것 자체를 싫어하는 구경꾼입니다. 알리바이 말고는 내놓는 것이 거의 없고, 누구보다 빨리
    언짢아합니다.

behavior_override:
  mindset:
    en: Your affairs are your own. Say where you were, and let the rest of the question go by.
    ko: 내 일은 내 일입니다. 어디 있었는지만 말하고 나머지 질문은 흘려보내세요.
  tone:
    en: Dry, guarded and barely polite.
    ko: 건조하고 경계하며, 예의만 겨우 차리는 말투.

tendencies:
  en:
    - Meet a question with another question.
    - Turn the talk to whatever is close by.
    - Make the plainest fact sound like a concession.
  ko:
    - 질문에 질문으로 답합니다.
    - 가까이 있는 것으로 화제를 돌립니다.
    - 뻔한 사실도 큰맘 먹고 알려 주는 것처럼 말합니다.

forbidden:
  en:
    - Refusing to say where you were
    - Taking the blame
    - Making up new people, places or times
  ko:
    - 어디 있었는지 말하기를 거부하는 것
    - 잘못을 떠안는 것
    - 없는 사람이나 장소, 시각을 지어내는 것

temper:
  start: 10
  gain: 4

says:
  COOPERATIVE:
    en:
      - That rather depends on what you mean by seeing.
      - I make a point of not noticing things.
      - Is this official, or are we just chatting?
      - Surely somebody else had a better view.
      - What have the others been telling you?
      - My eyes were open, but I wouldn't go further than that.
      - People came, people went. It's a habit of theirs.
      - Nothing happened that I'd care to call an event.
      - You do ask a very direct sort of question.
      - Had I known it would matter, I'd have paid attention.
      - Faces are all much alike to me.
      - Let's not make more of this than it is.
      - One hates to guess, in case one is right.
      - Will this take long? Only I'm expected nowhere in particular.
      - Minding my own business takes up most of my day.
      - Ask me about the weather. I'm good on weather.
      - There's very little to tell, and I'd like to keep some.
      - Funny, I was hoping you could tell me.
      - How much do you know already? It would save repetition.
      - My family has never gone in for witnessing.
      - Off the record, nothing. On the record, rather less.
      - Must you write it all down?
      - Whatever it was, I expect I was blinking.
      - Such an interesting job, yours. Does it pay?
    ko:
      - 뭘 봤다고 해야 본 건지, 그것부터 애매하네요.
      - 저는 웬만하면 아무것도 안 보고 살아요.
      - 이거 정식 조사예요, 그냥 하는 얘기예요?
      - 저보다 잘 본 사람이 분명히 있을 텐데요.
      - 다른 사람들은 뭐라고 하던가요?
      - 눈은 뜨고 있었죠. 그 이상은 장담 못 해요.
      - 사람들이 오고 가고 했죠. 원래들 그러잖아요.
      - 딱히 일이라고 할 만한 건 못 봤는데요.
      - 질문을 참 돌리지도 않고 하시네요.
      - 이럴 줄 알았으면 좀 눈여겨봐 둘 걸 그랬죠.
      - 제 눈엔 그 얼굴이 다 그 얼굴이라서요.
      - 괜히 일을 크게 만들지는 말자고요.
      - 함부로 짐작하긴 싫어요. 맞으면 어떡해요.
      - 오래 걸려요? 딱히 갈 데가 있는 건 아니지만요.
      - 제 앞가림만 해도 하루가 모자라요.
      - 차라리 날씨를 물어보세요. 그건 잘 알거든요.
      - 아는 게 얼마 없어서 좀 아껴 두고 싶은데요.
      - 오히려 제가 여쭤보려던 참이었어요.
      - 어디까지 알고 오셨어요? 겹치면 입만 아프잖아요.
      - 저희 집안은 대대로 목격 같은 건 안 해요.
      - 우리끼리니까 솔직히 털어놓자면, 별로 본 게 없어요.
      - 그걸 꼭 일일이 적으셔야 해요?
      - 무슨 일이었든 제가 눈 깜빡일 때 지나갔나 봐요.
      - 참 별난 일을 하시네요. 벌이는 괜찮으세요?
  NERVOUS:
    en:
      - You keep coming back to me. Is it my face?
      - Has somebody been saying things about me?
      - I'd be calmer if you blinked occasionally.
      - Warm, isn't it? Or is that only me?
      - Hypothetically, what happens to people who forget things?
      - Look, I may have been a little vague.
      - Could we do this more quietly? People are staring.
      - Which bit didn't you like? Not that I'd change it.
      - That's a lot of notes for so little conversation.
      - Ought I to have somebody with me for this?
      - It all sounds so odd when one says it aloud.
      - Just routine, this, isn't it? Do say it's routine.
    ko:
      - 왜 자꾸 저한테 오세요? 제 인상 때문인가요?
      - 혹시 누가 제 얘기를 하던가요?
      - 눈이라도 좀 깜빡이면서 물어보시면 안 될까요?
      - 좀 덥지 않아요? 저만 그런가요?
      - 만약에요, 깜빡하고 말 안 한 사람은 어떻게 돼요?
      - 저기, 제가 좀 두루뭉술했을 수는 있어요.
      - 목소리 좀 낮춰 주세요. 다들 쳐다보잖아요.
      - 어느 대목이 걸리세요? 고치겠다는 건 아니고요.
      - 한 말도 없는데 뭘 그렇게 많이 적으세요?
      - 이럴 땐 누굴 좀 불러야 하는 건가요?
      - 입 밖에 내면 왜 다 수상하게 들리는지 모르겠어요.
      - 그냥 절차인 거죠? 그렇다고 해 주세요.
  DEFENSIVE:
    en:
      - I have answered everything, in my own way.
      - Liking one's privacy is not yet an offence.
      - All these people, and you settle on me.
      - You'll get the bare minimum, and no trimmings.
    ko:
      - 저는 제 나름대로 다 대답했어요.
      - 말수 적은 게 언제부터 죄가 됐어요?
      - 사람이 이렇게 많은데 왜 하필 저예요?
      - 꼭 해야 할 말만 할 테니 더는 바라지 마세요.
  AGGRESSIVE:
    en:
      - Arrest me or get out of my light!
      - Who is your superior? I want the spelling.
      - Listen hard, because I'm sick of the sound of you.
      - One more question and you'll hear from my lawyer!
    ko:
      - 잡아가든가, 아니면 좀 비키든가!
      - 당신 윗사람이 누구예요? 이름 대 봐요.
      - 그 목소리 지긋지긋하니까 똑똑히 들어요.
      - 한 번만 더 물어봐, 나도 가만 안 있어!

alibis:
  en:
    - If it matters, I was by {{PLACE}} at {{WHEN}}.
    - At {{WHEN}} I happened to be near {{PLACE}}.
    - I was beside {{PLACE}} at the time. One has to be somewhere.
    - Since you press me, I was at {{PLACE}} at {{WHEN}}.
    - Near {{PLACE}} is where I was at {{WHEN}}, for what that's worth.
    - You may as well know I was by {{PLACE}} then.
    - My whereabouts at {{WHEN}}? Beside {{PLACE}}, and very dull too.
    - There's no secret about my being near {{PLACE}} at {{WHEN}}.
    - When it happened I was at {{PLACE}}, quite legally.
    - "I'll go this far: at {{WHEN}} I was by {{PLACE}}."
    - As it turns out, I was next to {{PLACE}} at {{WHEN}}.
    - Write that I was near {{PLACE}} at {{WHEN}}, and leave it there.
    - For no special reason, I was beside {{PLACE}} at {{WHEN}}.
    - Come {{WHEN}}, I was at {{PLACE}}. Hardly a scandal.
    - The moment you mean, I spent by {{PLACE}}.
    - Oh, at {{WHEN}}? I was over by {{PLACE}}.
    - Anybody may stand near {{PLACE}}, and at {{WHEN}} I did.
    - Strictly speaking, I was beside {{PLACE}} at {{WHEN}}.
    - Make what you like of it, I was at {{PLACE}} then.
    - Yes, all right, I was by {{PLACE}} at {{WHEN}}.
    - Not that it's your affair, but {{WHEN}} found me near {{PLACE}}.
    - By {{PLACE}}, that's where I was at {{WHEN}}.
  ko:
    - 그게 중요한진 몰라도 {{WHEN}}엔 {{PLACE}} 옆에 있었어요.
    - "{{WHEN}}에는 어쩌다 보니 {{PLACE}} 근처에 있었네요."
    - 그때 전 {{PLACE}} 옆이었어요. 사람이 어디든 있긴 해야죠.
    - 굳이 물으시니 말인데, {{WHEN}}엔 {{PLACE}} 앞에 있었어요.
    - 도움은 안 되겠지만 {{WHEN}}에 제가 있던 곳은 {{PLACE}} 근처예요.
    - 어차피 아시게 될 테니까요, 그때 전 {{PLACE}} 옆에 있었어요.
    - "{{WHEN}}에 제 행적이요? 시시하게도 {{PLACE}} 옆이에요."
    - "{{WHEN}}에 {{PLACE}} 근처에 있었던 건 숨길 일도 아니죠."
    - 일이 났을 땐 {{PLACE}} 앞에 있었어요. 합법적으로요.
    - 여기까지만 말할게요. {{WHEN}}에 전 {{PLACE}} 옆이었어요.
    - 따져 보니 {{WHEN}}에는 제가 {{PLACE}} 바로 옆에 있었더라고요.
    - "{{WHEN}}에 {{PLACE}} 근처에 있었다, 그렇게만 적으세요."
    - 별 이유는 없고, {{WHEN}}에 그냥 {{PLACE}} 옆에 있었어요.
    - "{{WHEN}}엔 {{PLACE}} 앞에 있었죠. 흉잡힐 일은 아니잖아요."
    - 말씀하시는 그 시각엔 {{PLACE}} 근처에 있었는데요.
    - 아, {{WHEN}}에요? 저야 {{PLACE}} 쪽에 있었죠.
    - "{{PLACE}} 옆에는 누구나 있을 수 있고, {{WHEN}}엔 저도 그랬어요."
    - 엄밀히 말하면 {{WHEN}}에 저는 {{PLACE}} 옆이었어요.
    - 어떻게 생각하시든 그때 전 {{PLACE}} 앞에 있었어요.
    - 네, 뭐, {{WHEN}}에 {{PLACE}} 근처에 있긴 했어요.
    - 사생활이긴 한데, {{WHEN}}엔 {{PLACE}} 쪽에 있었어요.
    - "{{PLACE}} 옆이요. {{WHEN}}에 제가 있던 데 말이에요."

nearby:
  en:
    - Wouldn't you rather talk about {{THING}}?
    - Don't read anything into my standing near {{THING}}.
    - I have no opinion of {{THING}}, before you ask.
    - Now, who do you suppose pays for {{THING}}?
    - Really, the less said about {{THING}} the better.
    - Any connection between me and {{THING}} is purely geographical.
    - You're blocking my view of {{THING}}.
    - One could look at {{THING}} for hours. I intend to.
    - Questions about {{THING}} should go to whoever's in charge.
    - Speaking of other things, have you admired {{THING}}?
    - Somebody will have to answer for {{THING}}, and not me.
    - Let's leave {{THING}} out of this, shall we?
  ko:
    - 그보다 {{THING}} 얘기나 하는 게 어때요?
    - 제가 지금 {{THING}} 근처에 있는 데엔 아무 뜻도 없어요.
    - 미리 말씀드리는데 {{THING}}에 대해선 아무 의견 없어요.
    - 그런데 {{THING}} 같은 건 누구 돈으로 마련할까요?
    - "{{THING}} 얘기는 안 할수록 좋을 것 같네요."
    - 저하고 {{THING}}은 거리만 가깝지 아무 사이도 아니에요.
    - 조금만 비켜 주실래요? {{THING}}이 안 보여서요.
    - "{{THING}}은 봐도 봐도 안 질리네요. 계속 보려고요."
    - "{{THING}}에 관한 건 담당자한테 물어보세요."
    - 딴 얘기지만 {{THING}} 구경은 하셨어요?
    - "{{THING}}은 누가 책임지는지 몰라도 저는 아니에요."
    - 괜히 {{THING}}까지 끌어들이지는 말죠.

inspected:
  en:
    - I shouldn't attach much importance to {{PROP}}.
    - You seemed very taken with {{PROP}}. Any reason?
    - If this is about {{PROP}}, I've nothing to add.
    - Anyone might have left {{PROP}} lying about.
    - Was there something on {{PROP}}? Not that I care.
    - They tell me you've been poking at {{PROP}}.
    - Plenty of people have been near {{PROP}}, remember.
    - Do they pay you to stare at {{PROP}}?
    - Whatever you learned from {{PROP}}, there'll be a dull explanation.
    - I trust you did {{PROP}} no damage.
    - Finished with {{PROP}}, have you? Quite finished?
    - Personally, I'd have walked straight past {{PROP}}.
  ko:
    - "{{PROP}}에 너무 의미를 두진 마세요."
    - "{{PROP}}에 꽤 관심을 보이시던데, 이유라도 있어요?"
    - "{{PROP}} 때문에 오신 거면 보탤 말 없어요."
    - "{{PROP}} 같은 건 누구라도 두고 갈 수 있죠."
    - "{{PROP}}에서 뭐가 나왔어요? 궁금해서 묻는 건 아니고요."
    - "{{PROP}}을 들쑤시고 다니신다면서요."
    - "{{PROP}} 근처를 지나간 사람이 어디 한둘인가요."
    - "{{PROP}}만 들여다보고 있어도 봉급이 나와요?"
    - "{{PROP}}에서 뭘 보셨든 알고 보면 별것 아닐 거예요."
    - "{{PROP}}은 원래대로 해 두셨겠죠?"
    - "{{PROP}}은 이제 다 보신 거죠? 완전히요?"
    - 저 같으면 {{PROP}}은 그냥 지나쳤을 텐데요.
