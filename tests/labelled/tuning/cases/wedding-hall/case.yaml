title: 두 시 예식은 취소되었습니다
language: ko
summary: 토요일 오후 한 시 사십 분, 라비앙 웨딩홀 대표 편주옥이 4층 폐백실에서 목이 졸린 채 발견됐다. 한 시까지는 살아 있었다.
victim: {name: 편주옥, background: 쉰여덟. 웨딩홀을 혼자 키운 대표.}
places:
  - {id: pyebaek, names: [폐백실]}
  - {id: hall, names: [예식홀]}
  - {id: kitchen, names: [주방]}
  - {id: office, names: [예약실]}
evidence:
  - {id: ribbon, name: 화환 리본, description: 피해자의 목에 감겨 있던 분홍 리본.}
  - {id: envelopes, name: 빈 축의금 봉투, description: 비상계단에 열두 장이 버려져 있었다.}
  - {id: tickets, name: 식권 묶음, description: 같은 일련번호가 두 번씩 찍혀 있다.}
  - {id: photo, name: 시험 촬영 사진, description: 한 시 십오 분. 4층 복도 거울에 예약실장이 비친다., available: false}
solution: {who: serin, proof: [serin.confession]}
