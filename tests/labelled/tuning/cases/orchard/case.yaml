title: 부사 따는 날
language: ko
summary: 충청도 예산의 사과 과수원 주인 맹순덕 할머니가 오늘 아침 저온 창고 안에서 숨진 채 발견됐다. 어젯밤 8시에서 9시 사이에 누가 밖에서 빗장을 질렀다.
victim: {name: 맹순덕, background: 78세. 남편을 여의고 만 평 과수원을 혼자 일궜다.}
places:
  - {id: cold-store, names: [저온 창고, 창고]}
  - {id: house, names: [안채, 집]}
  - {id: hall, names: [마을회관, 회관]}
  - {id: container, names: [컨테이너, 숙소]}
  - {id: town, names: [읍내]}
evidence:
  - {id: glove, name: 빨간 목장갑, description: 빗장에 끼어 있던 한 짝. 경유 냄새가 난다.}
  - {id: land_paper, name: 태양광 부지 계약서, description: 반으로 찢겨 있다. 도장은 없다.}
  - {id: bankbook, name: 농협 통장, description: 사흘 전 현금 3천만 원이 빠져나갔다.}
  - {id: makgeolli, name: 막걸리 두 잔, description: 창고 앞 평상에 놓여 있었다.}
  - {id: photo, name: 휴대폰 사진, description: 8시 25분 창고 앞에 선 이장의 트럭., available: false}
solution: {who: ijang, proof: [ijang.confession]}
