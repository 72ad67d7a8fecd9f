type: question-set
questions:
  en:
    - Where were you last night?
  ko:
    - 어젯밤에 어디 계셨습니까?
