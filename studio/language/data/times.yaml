# Words for times and days. The wordings are regular expressions, as in cues.yaml.

numbers:
  en: one two three four five six seven eight nine ten eleven twelve
  ko: 한 두 세 네 다섯 여섯 일곱 여덟 아홉 열 열한 열두

minutes: {half: 30, 반: 30, quarter: 15, five: 5, ten: 10, fifteen: 15, twenty: 20, twenty-five: 25, thirty: 30,
  forty: 40, forty-five: 45, fifty: 50, 오: 5, 십: 10, 십오: 15, 이십: 20, 이십오: 25, 삼십: 30, 삼십오: 35,
  사십: 40, 사십오: 45, 오십: 50, 오십오: 55, thirty-five: 35, fifty-five: 55}

# Hours count on past midnight. "All evening" surely covers `core`; "in the evening" is somewhere in `reach`.
parts:
  - en: small hours | dawn | daybreak
    ko: 새벽
    core: [25, 29]
    reach: [24, 31]
  - en: morning(?! room) | breakfast time
    ko: 오전 | 아침
    core: [8, 12]
    reach: [0, 12]
  - en: lunch ?time | lunch hour
    ko: 점심 ?(?:때 | 시간)
    core: [12, 13]
    reach: [11, 14]
  - en: afternoon
    ko: 오후 | 낮(?!잠)
    core: [12.5, 17]
    reach: [12, 18]
  - en: evening
    ko: 저녁(?! ?[을도먹밥식])
    core: [18.5, 22.75]
    reach: [17, 24]
  - en: (?<!good )night(?! (?:porter | nurse | watchman | manager | clerk | guard | sister | editor | staff)) | tonight | overnight
    ko: 밤
    core: [20.75, 29]
    reach: [18, 30]
  - en: all day | all (?:of )?\w+day(?! (?:night | evening | morning | afternoon)) | (?:whole | entire) day | spent the day
    ko: 종일
    core: [9, 17]
    reach: [0, 24]

weekdays:
  en: monday tuesday wednesday thursday friday saturday sunday
  ko: 월요일 화요일 수요일 목요일 금요일 토요일 일요일

months:
  en: January February March April May June July August September October November December

# Two of these never mean the same day, except that "that day" and "lately" may be yesterday or any weekday.
days:
  that day:
    en: th(?:at | e) (?:day | night | evening | afternoon | morning)(?! (?:before | after | room))
    ko: 그날 | 당일 | 사건 ?날
  yesterday:
    en: (?<!before )yesterday | last night
    ko: 어제 | 어젯
  another day:
    en: (?:next | following | previous) (?:day | morning | night) | (?:day | night | morning) (?:before | after) | this morning | today | tomorrow
    ko: 다음 ?날 | 이튿날 | 전날 | 그저께 | 그제 | 오늘 | 내일
  last week:
    en: last week | (?:days | week | fortnight) ago | the other day
    ko: 지난 ?주 | 저번 ?주 | 그 ?전 ?주 | 며칠 ?전 | 일주일 ?전
  lately:
    en: this (?:week | month | year) | these days | nowadays | any ?more
    ko: 올해 | 이번 ?[주달] | 요즘 | 지금은 | 이제는
  long ago:
    en: >
      last (?:month | year | spring | summer | autumn | fall | winter) | (?:weeks | months? | years?) ago | used to |
      in the (?:spring | summer | autumn | winter) | (?:when I was | as) (?:an? )?(?:young | little | boy | girl | child | kid | student)
    ko: 지난 ?달 | 작년 | 예전 | 옛날 | [년달] ?전 | (?:어릴 | 어렸을 | 대학 | 학생 | 젊을 | 젊었을) ?때

# An event that stands for a time.
anchor:
  en: (?:when | during | at the time of | through(?:out)? | for the whole) (?P<event>(?:the | that) [\w' ]+?)(?= (?:I | you | we)\b | [,.;?!] | $)
  ko: (?P<deed>(?:\S+ )?\S+) ?(?:때 | 도중)
