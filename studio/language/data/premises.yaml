# Kinds of loaded question, each with how an answer that goes along with it starts or, in Korean, ends.
# The wordings are regular expressions, as in cues.yaml.
kinds:
  - asked:
      en: why
      ko: 왜
    answered:
      en: >
        ^(?:because | for (?:the | my) \w+(?=\W*$) | for (?:money | love | revenge) | to (?:stop | keep | get | save | protect | shut) |
        s?he (?:was going to | would have | deserved | made me | left me no | had it coming |
        (?!.*\b(?:mother | father | sister | brother | friend | good | kind | dear | meant | loved | gave | raised | was everything)\b)(?:\w+ ){1,6}(?:me | everything)) |
        it was an accident | I (?:had to(?=\W*$ | [,;] | [ ]stop) | had no choice | panicked | snapped | lost my | needed (?:the | money | it) | (?:didn't | never) meant?))
      ko: (?:니까 | 때문[이에]\w* | [어아해워]서 | 려고 | 거든)요?\W*$ | 어쩔 수 없 | 홧김 | 사고였
  - asked:
      en: where
      ko: 어디
    answered:
      en: ^(?:in(?! (?:heaven | god)'s | all | what) | into | under | behind | down | on | over | at | I (?:\w+ )?(?:put | hid | threw | left | dropped | buried | tossed))
      ko: 에서?[요다]\W*$ | 버렸 | 숨겼 | 던졌 | 묻었
  - asked:
      en: ^when | how long | how much | how many
      ko: 언제 | 얼마
    answered:
      en: >
        ^(?:since | just(?! a (?:moment | minute)) | about | around | at(?! no) | after | before | last | the (?:day | night | week) |
        \w+ (?:years? | months? | weeks? | days | times))
      ko: (?:부터 | 날에? | 때 | 쯤 | [년달원]이?)요\W*$
  - asked:
      en: how | what
      ko: 어떻게 | 뭘로 | 무엇으로
    answered:
      en: ^(?:with(?! (?:all | due | respect)) | through | by(?! (?:god | heaven)) | I (?:used | waited | spent | took | just(?! (?:can't | cannot | don't | want))))
      ko: (?:으로 | 로)요\W*$ | [어아해]서 \S+[았었했]
  - asked:
      en: ^did s?he .* when you
    answered:
      en: ^(?:yes | no)\W+s?he (?:did | didn't)
  # Any charge, if it is met with a yes.
  - asked:
      en: you
      ko: .
    answered:
      en: ^(?:(?:yes | yeah)(?:,? \w+)?(?=\W*$) | (?:(?:yes | all right | fine)\W+)?(?:I did it | I did | it was me | I admit it)(?=\W*$))
      ko: ^(?:[네예] | 그래요? | 맞아요 | 맞습니다)(?:\W*$ | ,? [제내]가 (?:그랬 | 했)) | 죽일 생각
