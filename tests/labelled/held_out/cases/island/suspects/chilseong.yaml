name: 천칠성
archetype: loyal-butler
guilty: true
bio: 섬 발전소를 혼자 돌보는 기관사. 삼 년 전 바다에서 외아들을 잃었다.
testimony:
  - id: that_night
    asked: ["정전된 동안 어디 있었소?"]
    says: 발전실에서 기계 붙들고 있었지라. 두 시간 내내 나 혼자요. 문밖에도 안 나갔소.
    claims: [{where: generator, from: "21:00", to: "23:00"}]
    lie: true
    broken_by: [spanner]
    when_broken: 배 묶은 줄 보러 선창에 잠깐 내려갔소. 그뿐이오.
  - id: blackout
    asked: ["전기는 왜 나간 거요?"]
    says: 연료관에 물이 찼소. 이십 년 묵은 기계라 비만 오면 그 모양이오.
  - id: tool
    asked: ["이 스패너 임자가 누구요?"]
    says: 발전소 것은 맞소. 근디 배 고친다고 이 집 저 집 빌려 가요. 누가 가져갔는지는 모르겄소.
  - id: son
    asked: ["아들 이야기를 들려주시오", "만성호 사고"]
    says: 우리 용식이, 스물둘이었소. 계장네 만성호 타고 나가서 바람 한 점 없는 날 가라앉았소. 뼈도 못 건졌소.
  - id: dongchul
    asked: ["계장과는 어떤 사이였소?"]
    says: 깨복쟁이 친구요. 아들 장례도 그놈이 치러 줬소. 고맙다고 절까지 했지라, 내가.
  - id: debt
    asked: ["빚이 있소?"]
    says: 사십만 원 있었는디 지난 장날 염소 팔아 다 갚았소. 그놈한테 빚지고는 하루도 못 살겄습디다.
  - id: teacher
    asked: ["분교 선생은 어떤 사람이오?"]
    says: 까막눈인 나한테 글도 읽어 주는 양반이오. 그 선생은 아무 죄 없소. 건들지 마시오.
secrets:
  - id: confession
    fact: 만성호의 진실을 알고 발전기를 끈 뒤 선착장에서 계장을 스패너로 쳤다.
    cover: 아들 일은 사고였다고 믿는다.
    says: 보험금이 얼마였냐고 물응께 웃습디다. 내가 쳤소. 불도 내가 껐소.
    unlock: {broken: [that_night], evidence: [letter]}
