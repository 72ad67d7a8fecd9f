title: 푸른 방의 위작
language: ko
summary: 삼청동 갤러리 여백의 관장 남궁연이 회고전 개막 파티가 한창이던 어제 저녁 8시 40분경 지하 수장고에서 살해됐다. 곁에는 청동 조각이 떨어져 있었고, 대표작 「푸른 방」은 칼로 찢겨 있었다.
victim: {name: 남궁연, background: 58세. 작고한 화가 소운의 작품을 독점 거래한 화상.}
places:
  - {id: storage, names: [수장고]}
  - {id: main-hall, names: [전시장, 홀]}
  - {id: terrace, names: [테라스, 옥상]}
evidence:
  - {id: bronze, name: 청동 새 조각, description: 3킬로그램. 받침에 피가 묻었다.}
  - {id: canvas, name: 찢긴 푸른 방, description: 서명 부분만 도려내졌다.}
  - {id: invitation, name: 초대장, description: "뒷면에 '8시 반, 아래에서'라고 연필로 적혀 있다."}
  - {id: report, name: 안료 분석서, description: 화가 사후에 나온 물감이 검출됐다. 복원실에서 쓰는 제품이다., available: false}
solution: {who: restorer, proof: [restorer.confession]}
