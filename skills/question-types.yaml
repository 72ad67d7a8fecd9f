# How the detective's words are sorted. The type whose cues cover most words wins; with none, a question
# is neutral. Cues match in any inflection, and a negated cue ("I don't think you did it") does not count.
type: question-types

cues:
  direct_accusation:
    en: [you did it, did you do it, you killed, you murdered, you stabbed, you strangled, you poisoned, you shot,
      it was you, was it you, you are the killer, you are the murderer, are you the killer, are you the murderer,
      you are guilty, are you guilty, confess, admit it, under arrest, arresting you, I accuse you,
      you wanted him dead, you wanted her dead]
    ko: [당신이 죽였, 네가 죽였, 왜 죽였, 죽였죠, 당신이 범인, 네가 범인, 범인은 당신, 범인입니까, 자백, 체포, 찔렀죠, 당신 짓]
  alibi_challenge:
    en: [alibi, prove, proof, vouch, confirm, verify, saw you, you were seen, puts you, places you,
      were you really, do not believe you, you are lying, liar, a lie, explain this, explain that, how do you explain]
    ko: [알리바이, 증명, 입증, 증거가 있, 목격자, 당신을 봤, 거짓말, 믿기 어렵, 설명해 보세요]
  contradiction_point:
    en: [you said, you told me, earlier you, a moment ago, contradict, contradiction, your story changes,
      changed your story, story keeps changing, does not add up, do not match, which is it, now you say, inconsistent]
    ko: [아까는, 처음에는, 전에는, 말이 다르, 말이 바뀌, 진술이 바뀌, 모순, 앞뒤가 안 맞]
  sympathetic:
    en: [so sorry, sorry for your, sorry about, I am sorry, condolences, must be hard, must be difficult, must be awful,
      must be terrible, must have been dreadful, must have been hard, must have been awful, must have been terrible,
      must feel, must miss, hard for you, a shock, how awful, how dreadful, poor thing, poor you]
    ko: [힘드시겠, 힘드셨, 유감, 상심, 속상, 놀라셨, 애도, 명복, 안타깝]
  supportive:
    en: [I understand, I believe you, take your time, thank you, thanks, do not worry, it is all right, it is okay,
      you are doing well, you are safe, not in trouble, on your side, I trust you, you can trust me, very helpful, no rush]
    ko: [이해합니다, 믿어요, 천천히, 감사합니다, 고맙습니다, 걱정 마세요, 괜찮아요, 잘하고 계세요]
