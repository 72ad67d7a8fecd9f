format: 1
title: 달항아리 굽는 밤
language: ko
summary: >
  1978년 11월, 경기도 이천의 백자 가마 은월요. 인간문화재 심사를 일주일 앞두고 가마에 불을 때던 어젯밤,
  사기장 한도경이 물레간에서 망치에 맞아 숨졌다. 자정에 통금 사이렌이 울린 직후 아들이 발견했고, 의사는 숨진
  때를 열한 시쯤으로 본다. 그 시각 담장 안에 있던 사람은 집사, 화공, 아들, 서울에서 온 화랑 사장 넷뿐이다.
  장작 가마는 십 분만 손을 놓아도 굴뚝의 불기둥이 주저앉는데, 어젯밤 불기둥은 한 번도 꺼지지 않았다.
victim:
  name: 한도경
  background: >
    일흔두 살의 사기장으로 은월요의 주인. 예순다섯을 넘겨 내놓은 달항아리로 뒤늦게 이름을 얻었다. 흠이 있는
    그릇은 망치로 깨 버렸고, 말수가 적어 무슨 말이든 앞뒤를 잘라먹고 했다.

places:
  - {id: compound, names: [은월요, 담장 안]}
  - {id: kiln, names: [가마, 가마터, 가마 앞, 불구멍], inside: compound}
  - {id: wheel-room, names: [물레간, 작업장, 공방], inside: compound}
  - {id: main-house, names: [안채, 건넌방], inside: compound}
  - {id: guest-house, names: [사랑채, 사랑방, 손님방], inside: compound}
  - {id: quarters, names: [행랑채, 행랑방, 행랑], inside: compound}
  - {id: well, names: [우물, 우물가], inside: compound}
  - {id: town, names: [읍내]}
  - {id: post-office, names: [우체국], inside: town}

evidence:
  - id: hammer
    name: 그릇 깨는 망치
    description: >
      흠 있는 그릇을 깰 때 쓰던 쇠망치로, 상처와 모양이 맞는다. 물로 씻고 물기까지 닦아 물레간 벽의 제자리에
      걸어 놓았다. 자루 틈에서만 핏자국이 나왔다.

  - id: watchman_statement
    name: 야경꾼의 진술
    description: >
      개울 건너 초소에서는 대문과 굴뚝, 가마로 오르는 앞길만 보인다. “불기둥은 자정까지 한 번도 안 꺼졌어요.
      대문으로 드나든 사람도 없고요. 열 시에 서울 여사장이 가마로 올라갔다가 이십 분 만에 내려옵디다.”
    shows:
      - {who: jeongok, where: kiln, from: 22:00, to: 22:20}

  - id: medicine
    name: 수전증 약봉지
    description: >
      한도경의 베개 밑에서 나온 서울 병원의 약봉지. 처방은 칠 년 전부터 이어졌고, 손이 떨려 숟가락질도
      어렵다는 소견서가 함께 접혀 있다.

  - id: scorched_sleeve
    name: 불에 눌은 토시
    description: >
      오늘 새벽 우물가에서 나온 서연희의 토시. 푸른 물감 얼룩 위에 송진이 묻었고 끝이 새까맣게 눌었다. 어제
      저녁상에서는 멀쩡했다. 이 집에서 소나무 장작을 때는 곳은 가마뿐이다.
    available: false

  - id: torn_envelope
    name: 뜯긴 등기 봉투
    description: >
      한도경이 문화재관리국 앞으로 보내려던 봉투. 소인은 없고 속은 비었다. 한재호가 쓰는 건넌방 앞
      쓰레기통에서 나왔다.
    available: false

  - id: yeonhui_statement
    name: 서연희의 진술
    description: >
      열 시 오십 분, 가마 앞에는 아무도 없었고 불이 죽어 가고 있었다. 서연희가 삼십 분 동안 대신 장작을
      넣었다. 열한 시 이십 분에 오만석이 소매가 젖은 채 물레간 쪽 뒷길로 올라왔다.
    available: false
    shows:
      - {who: yeonhui, where: kiln, from: 22:50, to: 23:20}
      - {who: manseok, where: kiln, from: 22:50, to: 23:15, negated: true}

  - id: contract
    name: 구겨진 전속 계약서
    description: >
      민정옥이 어젯밤 열 시에 오만석에게 내민 계약서. 한도경이 심사만 끝나면 그를 내쫓을 거라는 거짓말을
      곁들였다. 오만석은 도장을 찍지 않았고, 직접 여쭤보겠다고만 했다.
    available: false

  - id: letter
    name: 부치지 않은 편지
    description: >
      한도경이 떨리는 글씨로 문화재관리국에 쓴 편지. “지난 칠 년 내 이름으로 나간 달항아리는 모두 오만석이
      빚었소. 심사는 그 사람이 받아야 하오. 이번 불이 끝나면 집사 일을 그만두게 하고 가마를 물려줄
      작정이오.”
    available: false

solution:
  who: manseok
  what: 한도경을 망치로 쳐서 숨지게 하고, 밤새 가마 앞을 지켰다고 둘러댔다.
  where: wheel-room
  when: 23:00
  why: >
    칠 년 동안 주인의 이름으로 항아리를 빚어 왔는데, 쫓겨난다는 민정옥의 거짓말을 믿었다. 가마를 물려주려던
    한도경의 “자네는 이제 집사가 아닐세”라는 말을 나가라는 뜻으로 들었다.
  how: >
    불을 버려두고 뒷길로 물레간에 내려가, 돌아선 한도경을 그릇 깨는 망치로 쳤다. 그사이 서연희가 몰래 장작을
    넣어 불기둥이 꺼지지 않았고, 그것이 뜻밖의 알리바이가 되었다.
  proof: [yeonhui.fed-the-fire, jeongok.false-word, jaeho.kept-the-letter, manseok.alibi, manseok.confession]

notes: |
  No native speaker has reviewed the Korean. A language model wrote all of it.

  Each innocent did one small thing in secret. The son kept a letter and the dealer told a lie, which between them caused the murder. The painter kept the fire alive, which gave the killer his alibi.

  WHAT HAPPENED
  14:00  Han Do-gyeong gives Jae-ho a letter to post. It names Man-seok as the maker of the moon jars and heir to the kiln. Jae-ho opens it and keeps it.
  22:00  Jeong-ok tells Man-seok that he is to be turned out, hoping to sign him. She leaves at 22:20.
  22:45  Man-seok leaves the fire and takes the back path to the wheel room.
  22:50  Yeon-hui, barred from the kiln as a woman, comes to peep, finds it deserted and feeds it.
  23:00  Han says "You are steward no longer", and turns to fetch something. Man-seok strikes him. From habit he washes the hammer, hangs it up, covers the body and straightens its shoes.
  23:20  He comes back to a living fire. Yeon-hui sees him from behind the woodpile.
  00:00  Jae-ho goes to plead with his father, and finds him.

  THE CHAIN OF PROOF
  Opportunity: Ask Jae-ho what he noticed (scorched_sleeve). Show it to Yeon-hui, and ask about the kiln or what she saw (yeonhui_statement).
  Motive: Show Jeong-ok watchman_statement, and ask what she said to the steward (contract).
  The truth: Ask Jeong-ok what she noticed (torn_envelope). Show it to Jae-ho (letter).
  Confession: Show Man-seok all three. He gives way when the letter comes last, or when he is then accused.

  WHO IS CLEARED
  From 22:30 to midnight Jae-ho and Jeong-ok vouch for each other across the yard. Somebody fed the fire at 23:00, and only Yeon-hui is burnt.

  SPEECH
  Man-seok keeps to an old servant's 합쇼체 even in anger, and Jeong-ok to a brisk one. Yeon-hui and Jae-ho use 해요체, and he drops into 반말 when cornered.
