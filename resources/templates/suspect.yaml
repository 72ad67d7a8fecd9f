name: New suspect
archetype: loyal-butler
guilty: false
memories: []
testimony:
  - id: alibi
    asked:
      en:
        - Where were you last night?
      ko:
        - 어젯밤에 어디 계셨습니까?
    says:
      en: I was at home all evening.
      ko: 저녁 내내 집에 있었습니다.
secrets: []
