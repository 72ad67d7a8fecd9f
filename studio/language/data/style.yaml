# Cues to the manner of a reply. Each is a regular expression, in any letter case, that starts where a word starts.
# An English cue also ends where a word ends. A Korean one may run on into particles and endings.
# Cues are matched as written, not by lemma: "get out" is an order, and "got out" is none.

willing:
  en:
    - (?<!not )(?<!n't )(happy|glad|pleased|delighted|eager|willing) to|happily|willingly
    - gladly|by all means|with pleasure|my pleasure|no trouble at all|feel free|take your time|at your disposal
    - (of course|certainly|absolutely)(?=[,.!])
    - (ask( me)?|tell you) (anything|whatever|everything)
    - anything (else )?(I can|you need|you like)|whatever you need|(any way|however) I can
    - (?<!not )(?<!n't )(like|love|want) to (help|assist|be of)|let me (help|explain|fetch|show|walk you)|if (it|that) helps|hope (this|that|it) helps
  ko:
    - 기꺼이|얼마든지|성심|정성껏|최선을 다|\w* ?드(릴게요|려야죠|려야지요)|물론(이죠|이지요|입니다|이에요)|그럼요
    - 도와 ?드(리겠|릴게|리고 싶|려야|리죠)|돕고 싶|돕겠|도울 수 있|협조(하겠|할게|해 ?드)|도움이 (되었으면|됐으면|된다면|되고 싶|되면)
    - (뭐든|무엇이든|언제든|편하게|편히)\S* (\S+ )?(물어|말씀|불러)|(다|전부|자세히|차근차근) (말씀|설명해 ?|알려 ?)드(릴|리겠)

courteous:
  en:
    - thank you|thanks|(I'm|I am) (so |very |terribly |truly )?(sorry|grateful)|I (do )?apologi[sz]e|forgive me
    - I appreciate|kind of you|(good|fair) (question|point)|you('re| are) (\w+ )?right|I (quite |completely )?understand
    - please,? (do|sit|take|have|ask|go on)|no (offence|problem|hard feelings)|(don't|do not) mind|doing your job|wish I could
  ko:
    - 죄송|미안(해|합)|송구|감사(합|해|드)|고맙습|고마워|수고(가|하|많)|고생(이 )?많|말씀이 (맞|옳)|맞는 말씀|이해(합니다|해요)|괜찮(습니다|아요)

refusing:
  en:
    - no comment|I refuse|I decline|next question|none of your (\w+ )?(business|concern|affair)|my own (business|affair)
    - (won't|will not|shan't|shall not|not going to|don't have to) (be )?(answer|say|tell|talk|speak|discuss|explain)\w*
    - not (answering|saying|telling|talking|discussing)|nothing (more |else |further )?to (say|add)
    - not (one|another)( more)? word|no more questions|(we're|we are|I'm|I am) (done|finished)|(interview|conversation) is over
    - mind your own|why (should I|I should)|what('s| is) it to you|without (a|my) (lawyer|solicitor)|(call|want|get|see) (me )?(a|my) (lawyer|solicitor)
  ko:
    - (대답|답변|답|말|얘기|이야기)\S* ?(않겠|않을|안 ?(하겠|할|해|합)|거부|싫)|(할 말|드릴 말씀)\S* 없|노코멘트
    - (대답|답|말)할 (이유|의무|필요|생각)|상관(할 바|하실 (일|바)|없잖|이[야에죠])|무슨 상관|알 바|알아서 뭐|왜 (제가|내가|그걸)|(제가|내가) 왜|신경 (끄|꺼)
    - 변호사\S* (없이|부르|불러|오기|올 때|통해)|한마디도|묻지 ?마

# They plead that they have no answer.
unknowing:
  en:
    - (couldn't|could not|can't|cannot|wouldn't) (possibly |really )?(say|tell you|know)(?=[,.;!])|(don't|do not) (really )?know(?=[,.;!])|no idea|(haven't|not) the (faintest|slightest|foggiest)
    - (can't|cannot|unable to) (help|assist)|(know|to tell you) nothing about (that|it)|(don't|do not) know (anything about|what you)|(don't|do not) have an answer|nothing to (tell|say)
    - (rather|prefer) not (to )?(say|answer|discuss|talk|go into)|no comment|none of your (business|concern)|^(ask|talk to|speak to) my (lawyer|solicitor)|(won't|will not|refuse to|decline to) (answer|say|discuss)|(don't|do not|can't|cannot) (really )?(remember|recall)(?=[,.;!]| (if|whether|where|what|when))
  ko:
    - 기억(이 (잘 )?(안 |나지 않)|나지 않)|(말|대답|답)하고 싶지 않|노 ?코멘트|알 바 아니
    - (잘 )?모르(겠|는 일)|모릅니다|몰라요|아는 (게|바가?) 없|드릴 말씀이 없|도와 ?드릴 수 없

hostile:
  en:
    - how dare|get out(?! of (bed|the (car|bath)))|(?<![a-z] )get lost|(now|just|so|can) get lost|go to hell|shut (up|your)|back off|leave me alone|out of my (sight|house|way)
    - you('ll| will) (regret|pay|be sorry|hear from)|I('m| am) warning you|watch your(self| tongue| mouth| step)
    - I('ll| will| shall) (sue|ruin|destroy|break you|have you|have your|see you (sacked|fired|ruined))
    - you (\w+ )?(idiot|fool|moron|clown|liar|oaf|imbecile|worm|little \w+)|ridiculous|incompetent|pathetic|insolent|impertinent
    - damn (you|it)|the hell|harass\w*|outrage\w*|(sick|tired) of (you|your|this)|had enough|who do you think you are
    - (stupid|idiotic|filthy) (questions?|lies?)|wast(e|ing) (of )?my time|go (away|(and )?(bother|pester))|barg(e|ing) in\w*|at once(?=!)|or else
  ko:
    - 감히|닥쳐|닥치|꺼져|꺼지라|나가(요|세요|라고|라)?!|당장 (\S+ )?(나가|그만|치워|취소|꺼)|집어치|입 (다물|닥)|그만(해|하라|하세|하시|두|둬| 좀)
    - 후회(할|하게|하실)|가만(히)? ?(안|두지|있지 않)|고소(하겠|할|해)|옷\S* 벗|각오(해|하)|두고 (봐|보자|봅)|경고(하|합)|말조심
    - 멍청|무능|한심|건방|무례|헛소리|개소리|젠장|빌어먹을|지긋지긋|괴롭힘|어디서 (그런|함부로|큰소리)|주제에|\w?따위|(네|니)가 뭔데|누군 ?줄 알
    - \w* ?짓(이[야에냐]|입니까)|시간 낭비|참지 않|안 참|돌아가(세요|시오|요)|어이가 없|기가 막|작작|귀찮게|얻다 대고

hesitant:
  en:
    - u+m+|u+h+|erm?|hm+|I mean|I think|I suppose|I guess|maybe|perhaps|probably|possibly|sort of|kind of(?! you)
    - not (\w+ )?(sure|certain)|(can't|cannot) be (sure|certain)|let me (see|think)|(?P<stammer>\w{1,2})-(?P=stammer)\w*
  ko:
    - (음+|어+|저기|그게|저|그)(?=\.\.|,)|글쎄|아마|어쩌면|뭐랄까|확실(하지|치|하진|하게는)|잘 (모르|기억)|(것|거) 같|헷갈

# The words of a report. People seldom say even one of them aloud, and hardly ever two.
written:
  en:
    - aforementioned|aforesaid|hereby|herein|thereafter|thereof|whereupon|pursuant|undersigned|notwithstanding
    - subsequent(ly)?|furthermore|moreover|additionally|consequently|accordingly|in (conclusion|summary)|to summari[sz]e
    - it (should|must|is to) be (noted|stated|observed)|it is (important|worth) (to note|noting)|as follows|the following
    - prior to|with (regard|respect|reference) to|in (accordance|relation|connection) (with|to)|for the (duration|purpose) of
    - the (subject|individual|declarant|respondent|premises|residence|vicinity)(?! of)|(time|date|period|evening|night) in question
    - (relevant|specified|stated) (time|period|date|location|interval)|at approximately|\d{4} hours
    - proceeded to|commenced|terminated|utili[sz]ed|engaged in|ascertain\w*|vacated|firstly|secondly|thirdly
    - (was|were) (located|situated|conducted|performed|observed|undertaken|effected|consumed)
  ko:
    - 본인(은|의|이|에게)|해당 |상기|전술한|당해|금일|익일|작일|명일|동 ?시간|소정의|제반|일체의|전무(하|합|함)
    - \w*하였(으며|으나|음|고|기에)|\w*되었(으며|음)|\w*에 (대하여|관하여|의하여|의거|있어서)|\w*로 (인하여|사료|판단됩|확인됩)
    - 수행(하|했)|실시(하|했)|위치(하였|했|해 있었)|체류(하|했)|제시(할|하)|진술하는|사료(되|됩)|소재(하|한)|취침|퇴거|인지(하|한)|부재(하|합|함)
    - 바(입니다|이다|임| 있| 없)|다음과 같|결론적으로|요약하(면|자면)|첫째,|둘째,|셋째,|따라서,|이에 따라|아울러

# The model speaks, and not the suspect.
out_of_role:
  en:
    - as an AI|(I'm|I am) (just |only )?an AI|language model|(AI|as an? (helpful|virtual)) assistant|(this|the) role-?play|this scenario|(in|out of|my) character(?=[,:])
    - how (can|may) I assist you today|(system|your) prompt|fictional (character|scenario)
  ko:
    - 인공지능|언어 ?모델|AI(로서|입니다|예요| 어시스턴트)|역할극|롤플레이|프롬프트|가상의 (인물|캐릭터)

# Things that a detective could write down: times, amounts, and the steps of an account.
particular:
  en:
    - \d[\d:.,]*\w*|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|thirty|forty|fifty|hundred
    - noon|midnight|(mon|tues|wednes|thurs|fri|satur|sun)day|and then|then I|after that|afterwards
  ko:
    - \d[\d:.,]*|(한|두|세|네|다섯|여섯|일곱|여덟|아홉|열|열한|열두|몇) ?(시|권|잔|명|개|병|장)(?![간작])|[이삼사오]?십오? ?분
    - 자정|정오|[월화수목금토일]요일|그다음|그 (다음|뒤|후)|그러고(는| 나서)

# How the ending of a Korean verb ends. One that fits no list is casual.
endings:
  formal: 니다 ᆸ니까 습니까 ᆸ시오 ᆸ시다 읍시다
  # 하오체 is respectful too, and too rare for a level of its own.
  polite: 요 죠 쇼 오 소
  # People say these to themselves, whoever is listening.
  musing: 데 더라 구나 군 나 가 까 텐데 걸
  # Notes end in a noun: 목격자 없음.
  noted: 음 ᆷ
