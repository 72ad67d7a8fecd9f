name: Opal Haskew
archetype: loyal-butler
bio: A widow who owns the motel and works the desk.
knows:
- Stroud paid for his room with a fifty every time.
testimony:
- id: t1
  asked:
  - "Where were you at one a.m.?"
  says: On the cot back of the office. Alone, like every night since '68.
- id: t2
  asked:
  - "What do you know about Stroud?"
  says: Quiet. Paid cash. Never saw him with a Bible.
- id: t3
  asked:
  - "When'd you last see him breathing?"
  says: Eleven. He came in to phone Reno and get change.
- id: t4
  asked:
  - "Hear the shot?"
  says: Heard thunder. Sign went dark about then, too.
- id: t5
  asked:
  - "Who tore the page out?"
  says: Some guests like their privacy. I couldn't say.
- id: t6
  asked:
  - "The passkey?"
  says: Hangs on a nail by the door. Gone at midnight, back by sunup.
- id: t7
  asked:
  - "How's business?"
  says: Three payments behind since the interstate opened.
- id: t8
  asked:
  - "Did he leave anything with you?"
  says: An envelope for the safe. Guess he won't be wanting it.
  grants:
  - photos
- id: t9
  asked:
  - "Who shot him?"
  says: Somebody who came on Tuesdays. He had a string of callers.
secrets:
- id: page
  fact: You tore out the page because you hide cash guests from the tax man.
  cover: You know nothing of the page.
  says: I tore it. The government don't need to know every bed.
  unlock:
    evidence:
    - register
