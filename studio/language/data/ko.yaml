# Korean word lists. Verbs are in their dictionary form.

minor: 것 거 그 그거 그것 나 내 너 당신 대하다 되다 때 말 말씀 뭐 무엇 보다 수 어떻다 어떻게 이 이거 있다 저 제 좀 주다 하다 형사

negations: 안 않다 못 못하다 아니다 없다 모르다 말다

distancing: 생각 믿다 만약 의심

hours: 한 두 세 네 다섯 여섯 일곱 여덟 아홉 열 열한 열두

# The analyser takes 님 off these, which leaves another word: 손 is a hand, and 손님 a guest.
whole_nouns: 손님 스님 마님 도련님
