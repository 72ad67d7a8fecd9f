# The words by which a player refers to someone without their name.

# Words on one line mean the same person. The first stands for the rest.
same:
  - father dad daddy papa pa 아버지 아빠 부친 아버님
  - mother mum mom mummy mommy mama ma 어머니 엄마 모친 어머님
  - stepmother stepmum stepmom 새어머니 새엄마 계모
  - stepfather stepdad 새아버지 새아빠 계부
  - grandfather grandad grandpa granddad 할아버지 조부
  - grandmother grandma granny gran nana 할머니 조모
  - wife widow missus bride 아내 부인 와이프 사모님 미망인 후처 집사람
  - husband widower hubby groom 남편 신랑
  - ex 전처 전남편
  - fiance fiancee boyfriend girlfriend lover 약혼자 약혼녀 애인 남자친구 여자친구 남친 여친
  - son 아들 장남 차남 아드님 외아들
  - daughter 딸 장녀 차녀 따님 막내딸 외동딸
  - brother bro 형 오빠 남동생 형님
  - sister sis 누나 언니 여동생 누이
  - aunt auntie 이모 고모 숙모
  - uncle 삼촌 외삼촌 숙부 큰아버지 작은아버지
  - 며느리 맏며느리
  - doctor doc physician medic surgeon gp 의사 주치의
  - painter artist 화가
  - cook chef 요리사 주방장
  - vicar priest reverend parson rector pastor 목사 신부
  - lawyer solicitor attorney barrister 변호사
  - barman bartender barmaid barkeep
  - accountant bookkeeper 회계사 경리
  - guard watchman 경비 경비원 수위
  - doorman bouncer
  - headmaster headmistress principal
  - neighbour neighbor 이웃
  - partner cofounder 동업자

# If the speaker is someone's first word, that someone may be called by any of the others.
inverse:
  - son father mother stepmother stepfather
  - daughter father mother stepmother stepfather
  - child father mother
  - stepson stepmother stepfather
  - stepdaughter stepmother stepfather
  - father son daughter
  - mother son daughter
  - stepmother stepson stepdaughter
  - wife husband
  - husband wife
  - ex ex
  - fiance fiance
  - brother brother sister 동생
  - sister brother sister 동생
  - 동생 brother sister
  - nephew uncle aunt
  - niece uncle aunt
  - 조카 uncle aunt
  - uncle nephew niece 조카
  - aunt nephew niece 조카
  - grandson grandfather grandmother
  - granddaughter grandfather grandmother
  - cousin cousin
  - partner partner
  - 며느리 시아버지 시어머니 father mother
  - 사위 장인 장모
  - 제자 스승 은사

# Also, in English, any word of a role's usual endings.
roles: actor actress agent apprentice assistant butler captain chairman clerk coach colonel companion constable
  curator deckhand deputy driver guest heir heiress hostess intern judge landlady landlord maid major matron mayor mate
  mechanic monk novice nun nurse pilot poet professor registrar secretary sergeant sheriff steward student tenant
  tutor valet warden ward widow cto ceo cfo abbot prior bursar commander skipper chief general admiral architect athlete author guide model host
  회장 사장 대표 이사 부장 과장 팀장 실장 비서 집사 가정부 기사 매니저 프로듀서 연습생 리더 교수 조교 학생 포닥 연구원 간호사 약사
  주인 점원 직원 알바 마담 시인 작가 배우 가수 감독 기자 교사 선생 스님 주지 보살 사무장 유튜버 선장 선원 이장 해녀 어부 관장 원장
  총장 국장 전무 상무 반장 교장 집주인 영감 어르신 대감 마님 나리 장로 권사 집사님 피디 연출 코치 판사 검사
  지배인 여급 감정사 도예가 제자 조수 조카 사위 동생 막내 손자 손녀 손님 상인 총무 관리인 순경 소장

victim: victim deceased 피해자 고인 망자
# These mean the victim unless the cast has someone of that role.
superior: boss employer master mistress 주인어른

male: mr sir lord he his him father son brother husband uncle nephew grandfather grandson stepfather stepson man boy
  gentleman butler valet landlord heir monk abbot headmaster
female: mrs ms miss lady madam dame she her mother daughter sister wife aunt niece grandmother granddaughter stepmother
  stepdaughter woman girl maid landlady heiress actress matron nun hostess

titles: mr mrs ms miss dr sir lady lord madam dame doctor professor prof captain capt major colonel col sergeant sgt
  father brother sister reverend rev uncle aunt old young the of van von de
