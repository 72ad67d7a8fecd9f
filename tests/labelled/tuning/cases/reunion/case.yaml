format: 1
title: 3학년 4반 동창회
language: ko
summary: 청람고 졸업 20주년 동창회가 열린 호텔에서 동창회장 석준호가 비상계단 아래 숨진 채 발견됐다. 어젯밤 9시 40분쯤, 연회장에서 추억 영상이 상영되던 중이었다. 그는 2부에 중대 발표를 하겠다고 했었다.
victim: {name: 석준호, background: 39세. 반장 출신 투자회사 대표. 구의원 출마를 준비했다.}
places:
  - {id: hall, names: [연회장]}
  - {id: stairs, names: [비상계단]}
  - {id: parking, names: [주차장]}
  - {id: terrace, names: [테라스]}
evidence:
  - {id: nametag, name: 뜯어진 명찰, description: 계단참에 떨어진 명찰 케이스. 이름 종이는 빠져 있다.}
  - {id: photo, name: 단체 사진, description: 9시 38분 연회장 사진. 도혜린의 자리가 비어 있다.}
  - {id: letter, name: 타임캡슐 편지, description: 준호의 주머니에서 나온 20년 전 편지. 반이 찢겨 있다.}
  - {id: bankbook, name: 동창회 통장 사본, description: 기금 6천만 원이 도혜린 계좌로 빠져나갔다., available: false}
solution: {who: hyerin, proof: [hyerin.confession]}
