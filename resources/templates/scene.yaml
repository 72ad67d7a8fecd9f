title: New scene
when: 15:00
shares:
  helpful: 20
  evasive: 40
  nervous: 15
  gossip: 25
vignettes:
  - id: fountain
    name: {en: the fountain, ko: 분수대}
    look: fountain
    x: 20
    y: 25
  - id: stall
    name: {en: the flower stall, ko: 꽃 가판대}
    look: stall
    x: 50
    y: 15
  - id: bench
    name: {en: the bench, ko: 벤치}
    look: bench
    x: 80
    y: 25
props:
  - id: notice
    name: {en: the painter's notice, ko: 도색 안내문}
    look: sign
    description:
      en: The bench has been fenced off all day, and nobody has been near it.
      ko: 벤치는 하루 종일 울타리로 막혀 있어서 아무도 가까이 가지 못했다.
    rules_out: [bench]
    x: 68
    y: 45
actors:
  - id: florist
    name: {en: Mrs Vale, ko: 꽃집 주인}
    x: 20
    y: 60
  - id: porter
    name: {en: Mr Oakes, ko: 짐꾼}
    x: 40
    y: 70
  - id: student
    name: {en: Miss Lund, ko: 대학생}
    x: 60
    y: 75
  - id: tourist
    name: {en: Dr Amis, ko: 관광객}
    x: 85
    y: 65
