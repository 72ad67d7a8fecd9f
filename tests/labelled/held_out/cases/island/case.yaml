format: 1
title: 해무도, 1987
language: ko
summary: >
  1987년 늦여름, 태풍으로 뱃길이 끊긴 남해의 해무도. 어촌계장 마동출이 새벽 선착장에서 그물에 감긴 시신으로 떠올랐다.
  간밤 아홉 시부터 열한 시까지 섬 전체가 정전이었고, 그의 손목시계는 열 시 십 분에 멎어 있다.
victim:
  name: 마동출
  background: 섬에서 그에게 빚지지 않은 집이 없다. 섬 땅을 서울 관광회사에 넘기려 했다.
places:
  - {id: pier, names: [선착장, 부두]}
  - {id: dabang, names: [다방, 갈매기다방]}
  - {id: school, names: [분교, 학교, 관사]}
  - {id: generator, names: [발전소, 발전실]}
  - {id: home, names: [계장 집, 안방]}
evidence:
  - {id: spanner, name: 기름 묻은 스패너, description: 선착장 계단 틈에서 나왔다. 머리카락이 붙어 있다.}
  - {id: debt_book, name: 빚 장부, description: 섬사람 스물세 명의 이름과 지장이 찍혀 있다.}
  - {id: tickets, name: 여객선 표 두 장, description: 시신 주머니에 있던 목포행 표.}
  - {id: raincoat, name: 노란 우비, description: 방파제 난간에 걸려 있었다. 분교 이름이 찍혀 있다.}
  - {id: letter, name: 선원의 편지, description: 삼 년 전 만성호는 계장이 보험금을 노리고 가라앉혔다는 내용., available: false}
solution:
  who: chilseong
  proof: [chilseong.confession]
