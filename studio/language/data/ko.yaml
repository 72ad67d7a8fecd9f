# Korean word lists. Verbs are in their dictionary form.

minor: 것 거 그 그거 그것 나 내 너 당신 대하다 되다 때 말 말씀 뭐 무엇 보다 수 어떻다 어떻게 이 이거 있다 저 제 좀 주다 하다 형사

negations: 안 않다 못 못하다 아니다 없다 모르다 말다

distancing: 생각 믿다 만약 의심

# These endings quote or suppose what they follow, unless the speaker then owns up to it.
reporting_endings: 다고 라고 다는 라는 다니 라니 이라 면 기를
owning_up: 인정 자백 고백 시인 사실 맞다

case_particles: 이 가 은 는 을 를 의 도 만 과 와 로 으로 에게 한테 처럼 보다

no_subject: 안 않다 못 못하다 아니다 없다 적 번 한 전혀 절대 정말 진짜 그냥 네 예 아니요 아뇨 그렇다 맞다 시 분 반 그날 날 어제 밤 저녁 아침 오전
  오후 새벽 낮 내내 죄송 질문 대답 같다 아뇨 쯤 씨 두 세 사람

# As a topic, these set the scene and are not the one who was there.
scene_setting: 그때 때 당시 이후 다음 뒤 후 전 처음 사실 실 날 시간 동안 거기 여기 나머지

beside: 앞 뒤 옆 쪽 건너편 맞은편

being_there: 가다 들어가다 올라가다 내려가다 오다 근처 평생

# The analyser takes 님 off these, which leaves another word: 손 is a hand, and 손님 a guest.
whole_nouns: 손님 스님 마님 도련님
