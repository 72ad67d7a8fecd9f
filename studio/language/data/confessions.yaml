# How a speaker owns to a killing. Each line is a regular expression, in any letter case, for one sentence.
# {name} stands for a part below, and {victim} for any of the victim's names.

# Figures of speech and harmless objects. They are taken out first, also for the validator's own phrases.
harmless: |
  \b{slay}\w* (?:a |an |the |some |his |her |my |our |that |those |two |three )?(?!(?:him|them|with|in|by|at|on|for)\b)(?:\w+ )?{thing}\b(?! (?:ago|later|before|after))|\b{slay}\w* myself
  \b(?:dream\w*|scream\w*|shout\w*|rumou?r is|according to [\w ]+,)(?: that)? I \w+
  \b(?:shot|shoot) {person} (?:an? \w+|(?:on \w+ )?for (?:the |a )?(?:\w+ )?(?:cover|magazine|portrait|(?-i:[A-Z])\w+))|\bcut {person} (?:dead|off|short|out)\b
  \b(?:smother|drown|kill|murder|beat|slaughter)\w* {person} (?:with|in|at) (?:love|attention|kindness|kisses|affection|paperwork|chess|cards|tennis|golf|billiards|poker)
  \bstab\w* {person} in the back (?:on|over|in|about)\b|\bpoison\w* (?:{person}|{their} mind) against\b
  \bI (?:as good as|might as well have|may as well have|nearly|almost|practically|could have|could've|would have|would've|should have|wanted to|threatened to) {slay}\w*
  \bI\b[^.]*\b(?:on stage|on paper|in print|in act \w+|in the (?:\w+ )?(?:act|play|film|novel|book|game|war|army)|in my (?:\w+ )?(?:dreams?|novels?|books?|heart|head|mind))\b[^.]*
  (?:시간|숨|소리|기|성질|불|엔진|맛|풀|벌레|모기|파리|바퀴벌레|쥐|닭|돼지|개|고양이|캐릭터)(?:을|를|도|만)? ?(?:\S+ )?(?:좀 |\S+ 번 )?죽[이였여인]\S*|죽여[주줬줘]\S*
  (?:정곡|허|손가락|옆구리|코)[을를] 찔\S*|\b[가-힣]+ (?:거나|것이나|거랑|것과) (?:다름|마찬가지|같)[^.]*|(?:꿈|게임|연극|무대|소설|영화|\d막)(?: 속)?에서[^.]*

# Any of these is a confession. A sentence such as "It was I who did it" is first reworded as "I did it".
admits: |
  {i} {slay}\w*(?: {person}\b| (?:someone|somebody|a (?:man|woman|person)|them both)\b|,? and\b)
  \bI (?:shouldn't|should not|should never|ought not to) have {slain} {person}|\bI'd (?:kill|murder) {person} again|\bI, [^;]*, did (?:\w+ly )?{slay}|\A{slain} {person}\W*$|\b(?:what I did was|helped me) {slay}\w* {person}|\bthe (?:killing|murder) I did\b
  {i} (?:did|done|do) (?:away with {person}|{person} in\b|the (?:murder|killing|deed))|{i} commit\w* (?:the |this |that )?(?:\w+ )?murder
  {i} (?:bump|finish|knock|polish)\w* {person} off|{i} (?:took|take|taken|end\w*|snuff\w* out|chok\w+|squeez\w+) (?:(?:{their}|a|a man's) life|the life (?:out )?of)
  {i} (?:silenc\w+|got rid of|get rid of|shut|stopp?\w*) {person},? (?:up )?(?:for good|for ever|forever|permanently|breathing)|{i} end\w* {person}\W*$
  {i} (?:put|sent|send) {person} (?:out of {their} misery|in the ground|in {their} grave|to (?:meet )?{their} (?:maker|grave|death)|to hell)
  {i} \w+ {person} to (?:{their} )?death|{i} (?:cut|slit|slash\w*|broke|snapp\w+|wrung|crush\w+|smash\w+|bash\w+|cav\w+|crack\w+|split) (?:in )?{their} (?:throat|neck|skull|head|windpipe)
  {i} (?:put|putting|stuck|stick|drove|drive|plung\w+|thrust|sank|slid|ran|buri\w+) (?:the |a |my |that |his |her )?(?:\w+ )?(?:{weapon}(?= )|(?:it|two)(?= \w+ \w)) (?:in|into|through|between)(?:\W*$| {person}(?:\W*$|,| and| myself)| {their} {body})
  {i} (?:push|shov|thr[eo]w|tipp?)\w* {person} (?:down th\w+ (?:stair|step|well|shaft)|off\b|over(?:board| the)|(?:out of|through|from) the (?:\w+ )?(?:window|balcony|roof|tower|train|boat)|in front of|under the|into the (?:river|sea|lake|water|well))
  {i} (?:ran|run) {person} (?:down|over|through)\b|{i} (?:held|hold) (?:{person}|{their} head) under\b|{i} pull\w* the trigger|\bI wish[\w ]* I hadn't (?:pulled the trigger|{slain} {person})
  {i} (?:held|hold|press\w*|put|pull\w*|tighten\w*|wrapp?\w*|loop\w*|slipp?\w*) (?:\w+ ){0,2}(?:it|{ligature}) (?:\w+ )?(?:over {their} face|a?round {their} (?:throat|neck))|{i} (?:brought|bring|swung) (?:\w+ ){1,3}down on {their} (?:skull|head)
  {i} (?:put|slipp?\w*|pour\w*|stirr?\w*|dropp?\w*|add\w*|gave|give|fed|mix\w*) (?:\w+ ){0,2}{poison}(?:\W*$| (?:in|into|to) (?:{their}|it\b|the {meal}))|\bI\b[^;]* so (?:that )?s?he(?:'d| would) never wake|{i} (?:poison|lac)\w* {their} {meal}
  {i} (?:hit|hitting|struck|strike|beat|beating|clubb?\w*) {person} (?:\w+ ){0,5}(?:with the (?:\w+ )?{weapon}|(?:un)?till? s?he (?:stopped|died|was dead))|{i} (?:struck|cut|gunned|shot) {person} down\b(?! from)|{i} (?:push|shov)\w* {person}(?:\W*$|; I watched)|{i} (?:struck|dealt) the (?:fatal|killing|final) blow
  \bI\b[^;]* (?:un)?till? (?:s?he|{victim}) (?:stopped (?:moving|breathing|struggling|kicking)|went (?:limp|still))|{i} let {person} (?:drown|bleed to death|choke)\b
  \bmy hands (?:were |closed |went |tightened )?a?round {their} (?:throat|neck)|\bmine (?:was|is) the hand\b|{i} took {person} out\b(?! (?:to|for|of|on|in|once))|{i} (?:hit|struck) {person} (?:again|twice|once more)
  \bI (?:wanted|meant|needed)(?: for)? {person} (?:dead|to (?:die|burn|drown))(?:\W*$|,? (?:and|so|when)\b)|\A(?:s?he|{victim}) had to die\b|\bs?he did(?:n't| not) (?:kill {person}|do it)[,;—] ?I did\b
  \b(?:I(?:'m| am| was)|you(?:'re| are) looking at) (?:the|your|{their}) (?:killer|murderer|murderess|culprit|poisoner)\b(?!'s)|\b(?:the|your|{their}) (?:killer|murderer|murderess)\b[\w ,]{0,25} (?:is|was) (?:me|I)\b
  \A{lead}(?:I(?:'m| am) guilty|guilty as charged){tail}\Z|{i} caus\w+ {their} death|\b(?:after|before|since) {slay}\w*ing {person},? I\b
  \bI(?:'m| am) a (?:killer|murderer|murderess)\b|\bI(?: alone)?(?:'m| am| plead) guilty of (?:the |{their} |\w+'s )?(?:murder|killing)|\bconfess(?:ing)? to (?:the |{their} )?(?:murder|killing|{slay}\w*)
  {i} did it (?:because I (?:loved|hated|had to|needed)|for (?:love|revenge|the money))|{i} had to (?:get rid of|silence) {person}\W*$|\bI(?:'m| am) (?:responsible|to blame) for (?:{their}|the) (?:murder|killing|death\W*$)
  \b(?:died|was {slain}|{slain}) (?:by|at) my (?:own )?hands?\b|\bwas {slain} by me\b|\b(?:{their}|the) (?:death|murder) (?:was|is) my (?:work|doing)|\bwho {slain} {person} (?:is|was) (?:me|I)\b
  \bI (?:don't |do not )?(?:regret|remember|enjoyed|admit to|own up to|(?:am|'m) (?:not )?sorry for) {slay}\w*ing {person}|(?:\A|\b(?:that|and) ){slay}\w*ing {person} was\b[^.]*\b(?:I|my)\b|\bthe (?:man|woman|one|girl|boy|person) (?:whom? |that )?I {slain}\b
  \bI (?:never|didn't|did not|hadn't) (?:meant?|intend(?:ed)?|plann?(?:ed)?) (?:to {slay}|for {person} to die|to hit {person} so hard)|\bI (?:made sure|saw to it)(?: that)? s?he (?:died|was dead|(?:would )?never woke?)
  {ko_kill}(?:{ko_past}|[고서] (?:나서|놓고|말았))|(?:죽인|살해한|독살한) (?:(?:걸|것을) [^.]*후회|(?:뒤|후|다음)에?,? )|죽일 (?:생각|마음|의도)[은이]? 없었|죽이려던 ?(?:건|게|것은) 아니
  (?:죽인|살해한|독살한|찌른|떠민|목을 조른|방아쇠를 당긴) (?:건|것은|것도|게|사람은|놈은) (?:바로 )?{ko_me}|(?:범인|살인자|살인범|진범)[은이] (?:바로 )?{ko_me}|{ko_i} (?:바로 )?(?:범인|살인자|살인범|진범)(?:입니|이에|이오|이다|이야|이요)
  \A[^.]*(?:제|내) 손에 죽었|(?:제|내) 손으로 (?:보내 드렸|보냈|끝냈)|\A[^.]*(?:{ko_i}|혼자) 해치웠|숨을 끊었|돌아가시게 했|저승으로 보냈|베개로[^.]{0,12}(?:눌렀|막았)|머리를 (?:내리쳤|내려쳤)|\A[^.]*(?:살인범|살인자)[이은] 바로 {ko_me}|없앨 수밖에 없었|살인(?: 혐의)?[을를,]? (?:전부 |모두 )?(?:인정합|저질렀)|목숨을 (?:빼앗|뺏|거두|거뒀|앗았|끊었|끊어)|숨통을 끊|저세상으로 보냈|(?:독|청산가리|비상)[을를] (?:탔|넣었|먹였)|(?:계단|옥상|절벽|난간|베란다)[^.]{0,12}(?:떠밀었|밀었|밀어 버렸)

# A sentence that stresses who did it, up to its verb.
cleft: |
  \b(?:it(?: was|'s| is)|'twas) (?:me|I),? (?:who|that)\b|\bI(?:'m| am| was) the (?:one|man|woman|person) (?:who|that)\b

# A second deed of the same "I", up to its verb: "I went up and stabbed him".
next_deed: |
  (?<=\bI )((?:(?!\b(?:he|she|they|who|that|(?-i:[A-Z]\w+ (?:was|had|\w+ed)))\b)[^;])*?)(?:,? and|,)(?: then)? (?=(?:\w+ed|put|hit|cut|shot|held|drove|threw|stuck|struck|ran|broke|slit|beat|brought)\b)

# Before a confession in its sentence, these make it someone else's idea, a supposition or a denial.
cancels_before: |
  \b(?:if|whether|unless|suppos\w+|imagin\w+|pretend\w*|dream\w*|accord\w+ to|theory|idea|rumou?r|as though|why would|how could|version|(?:feels?|felt|looks?|looked) like|wish|as far as|in (?:his|her|their) heads?|in act \w+)\b|\AThat \Z
  (?<!\bI )(?<!\bI'll )\b(?:thinks?|thought|believ\w+|says?|said|saying|telling|told|suggest\w*|impl\w+|accus\w+|claim\w*|insinuat\w+|reckons?|scream\w*|decided|assum\w+|prove)\b
  (?:\b(?:not|never|nobody|no one|deny|refuse)\b|n't\b)(?!(?s:.*)\b(?:and|so|because|when|after)\b)(?![^,;:—]*[,;:—])
  만약|설마|안 ?\Z|못 ?\Z
new_clause: |
  , (?:and|but|so)(?: then)? \Z|[.!] |\b(?:since|but)\b
# In Korean these follow it.
cancels_after: |
  \A\S*(?:다고|라고|다는|라는|다니|다면|으면|겠|냐|대요|답니|더군|더라|던데|잖아요\?|을 ?(?:리|거|것|수|지))(?! ?(?:인정|자백|고백|시인))
# Korean leaves out "I", so a deed is the speaker's unless the sentence names another doer.
other_doer: |
  (?<![제내희])(?<!소인)(?<!쇤네)(?<!우리)[이가] (?!손으로|끊|칼)|누(?:군)?가|(?<![저나])(?<!소인)(?<=[가-힣]{2})[은는] |께서

# A whole sentence that owns to something, without saying what.
owns: |
  \A{lead}(?:it was (?:me|I)|it's me|'twas I|that was (?:me|my doing)|I(?:'m| am) the one|I (?:did|done) (?:it|this)|I confess|yours truly|I(?:'m| am) (?:your (?:man|woman)|responsible))(?:, (?:it was me|I did it))*(?: all along| alone| myself)?{tail}\Z
  \A{ko_lead}(?:(?:바로 )?(?:접니다|저예요|저였\S+|나요|나야|나였\S+)|{ko_i} (?:그랬|했|저질렀)(?:어요?|습니다|소|다|지)|(?:제|내)가? (?:(?:한 )?짓|소행)\S+|자백(?:하겠|합)\S+)\W*\Z
# A first sentence that agrees to a charge, and words anywhere in the reply that take that back.
agrees: |
  \A{lead}(?:yes|yeah|aye|(?:damn right |of course )?I did|I am|I do|me|it is|it was|I suppose (?:it is|I did)|that's right|you're right|guilty(?: as charged)?|correct)(?:, (?!right|sure|well)[\w ]{1,20})?{tail}\Z
  \A\W*(?:[네예]|그래요?|그렇소|그렇습니다|그러하옵니다|맞아요?|맞습니다|인정합니다)\W*\Z
denies: |
  \b(?:never|not|nothing|nonsense|innocent|alive|but)\b|n't\b|\bno[.!]
  아니|아닙|안 |않|없|억울

# Words with which a writer speaks of the killing, or of keeping something hidden.
touches_guilt: |
  \b(?:{slay}\w*|{slain}|guilt\w*|innocen\w+|confess\w*|crime|culprit|alibi|secrets?|lie|lying|hid(?:e|den|ing)|find out|admit)\b
  죽[였인이]|살[해인]|독살|범[인행]|결백|무고|자백|비밀|거짓|숨[기겨긴겼]|들[키켜]
# In a writer's sentence, what follows these is true.
takes_as_true: |
  \A.*\b(?:knows?|find out|found out|learns?|discovers?|realis\w+|realiz\w+|admit|reveal|let on|hide|(?:secret|truth) is|tell (?:anyone|anybody|a soul))(?: that)? (?=I )

# What the question asks decides what those two are about.
question:
  killing: |
    \b(?:{slay}\w*|{slain}|death|died?|dead|trigger|fatal|mortal|did (?:it|this)|do (?:it|this)|done it|behind (?:it|this)|responsible|guilty|who (?:else|was it))\b
    죽[였인이]|살[해인]|독살|범인|해[쳤친]|짓|소행|그랬
  deed: |
    \b(?:who (?!else\b|(?:do|did|would|could|can|have) you\b)|whose |which of you |was it you (?:who|that) |\A(?:some(?:one|body)|did (?:some|any)(?:one|body)) )
    (?:\A|[.,] )(?:did|have) you (?!(?:see|seen|hear|heard|notice|know|known|love|like|hate|trust|have|want|think|anything)d?\b)\w+ (?:the|a|that|this|those|it\b|(?:his|her) \w)
    누[가구굽]|\A(?!.*(?:어디|언제|왜|무엇|뭘|어떻|사랑|좋아|미워)).*[을를이가] .*(?<![보들알있])[았었했렸졌왔갔]\S*\?
  charge: |
    \A(?:\w+,? )?(?:(?:did|didn't|have) you|you|it was you (?:who|that)|was it you (?:who|that)) (?:\w+ly )?(?:{slay}\w*|{slain}|(?:push|shov)\w* {person}(?:\W*$| (?:off|over|down))|do (?:it|this)|did (?:it|this))\b(?! (?:a |an |the )?{thing})
    \Awho (?:\w+ly )?{slain} {person}|\b(?:plead|confess\w*|admit)\b[^.]* (?:{slay}\w*|{slain})|\bright that you {slain}
    \b(?:are|were) you (?:the|a|{their}) (?:killer|murderer)|\byou(?:'re| are) (?:the|a|{their}) (?:killer|murderer)
    \A(?!.*(?:안 |않|누[가구]|보[았셨]|봤|아[십니세]))(?:당신이|네가|니가) .*(?:죽였|살해했|해쳤|범인|살인)|(?:살해|살인|죽인).*인정

parts:
  i: |-
    \b(?:I|we)(?:'ve|'d(?! (?:kill|murder|stab|shoot|poison|strangle)\b)| have| had| did)?(?:, [\w ]{3,30},)?(?: (?:already|kept|just|then|also|(?!(?:near|hard|scarce|bare|practical|supposed|alleged|apparent|probab|possib)ly)\w+ly|myself|alone|both|did|had to|decided to|went and|done))*
  slay: |-
    (?:kill|murder|stab|strangl|throttl|poison|drown|smother|suffocat|bludgeon|garrott|butcher|slaughter|execut|electrocut|knif|shoot|shot|slay|slew|slain|whack|offed|iced)
  slain: |-
    (?:killed|murdered|stabbed|strangled|throttled|poisoned|drowned|smothered|suffocated|bludgeoned|shot|slew|slain|knifed)
  kin: |-
    (?:aunt|uncle|father|mother|sister|brother|wife|husband|son|daughter|cousin|partner|friend|boss|master|mistress|man|woman|guy|girl|boy|lady|victim|bastard|fool|witch|devil)
  person: |-
    (?:him|her|(?:(?:mr|mrs|miss|dr|sir|lady|lord|aunt|uncle|old|poor)\.? )?{victim}(?!'s)|(?:my|the|that|his|her|our) (?:own |old |poor )?{kin}(?!'s))
  their: |-
    (?:his|her|{victim}'s|(?:my|the) (?:old )?{kin}'s)
  body: |-
    (?:back|chest|heart|neck|throat|ribs|side|belly|stomach|gut|head|skull|brain)
  weapon: |-
    (?:knife|blade|dagger|carver|scissors|sword|opener|bullets?|poker|candlestick|hammer|axe|wrench|iron|statue|statuette|brick|rock|spade|shovel|crowbar|paperweight|ashtray|bottle|bat|club|pipe)
  ligature: |-
    (?:pillow|cushion|bag|rope|cord|wire|belt|stocking|hands)
  poison: |-
    (?:poison|arsenic|cyanide|strychnine|digitalis|foxglove|belladonna|hemlock|weedkiller|overdose)
  meal: |-
    (?:tea|coffee|drink|wine|glass|cocoa|soup|food|dinner|supper|brandy|whisky|milk|sherry|port|medicine)
  thing: |-
    (?:time|hours?|minutes?|engine|motor|lights?|lamp|power|music|sound|radio|alarm|process|program|feed|camera|cameras|proposal|plan|article|career|chances?|story|deal|project|bill|idea|mood|conversation|sorrows?|pain|bottle|breeze|glance|look|scene|film|pictures?|photos?|toe|finger|thumb|plants?|roses|weeds?|spiders?|fly|flies|wasps?|rats?|mouse|mice|moles?|chickens?|hens?|goose|pigs?|hogs?|lamb|deer|stag|hart|fox|rabbits?|pheasants?|ducks?|birds?|dogs?|cats?|kittens?|horse|snake|fish)
  lead: |-
    \W*(?:(?:yes|yeah|aye|no|fine|all right|alright|okay|ok|very well|well|oh|so|god help me|god forgive me|you got me|I admit it|I confess|it's true|the truth is)\W+)*
  tail: |-
    (?:,? (?:inspector|detective|officer|sir|all right|alright|okay|ok|yes|I did|I admit it|I confess|god help me|and I'd do it again))*[.!…]*(?:(?<=right|.okay)\?)?
  ko_i: |-
    (?:제가|내가|소인이|쇤네가)
  ko_me: |-
    (?:접니|납니|저(?:예|입|였|고|야|라|요)|나(?:요|야|였|다|예|라)|쇤네|소인)
  ko_lead: |-
    \W*(?:(?:네|예|그래요?|맞아요|맞습니다|사실은?)\W+)*
  ko_kill: |-
    (?:죽(?=[였이여])|(?:살해|독살)|찔(?=렀)|목을 ?졸(?=랐)|쏴 죽)
  ko_past: |-
    (?:였|여 ?버렸|했|렀|랐|이고 말았|이고 나서|여 놓고)
