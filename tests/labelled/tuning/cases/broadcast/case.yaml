title: 온에어, 새벽 두 시
language: ko
summary: 심야 라디오 「별밭 우체국」의 DJ 류해강이 생방송 도중 7층 음반 자료실에서 목 졸려 숨졌다. 새벽 1시 20분 녹음 코너가 나가는 사이 자리를 비웠고 1시 45분에 발견됐다.
victim: {name: 류해강, background: 마흔여섯. 가수 출신 12년 차 DJ.}
places:
  - {id: booth, names: [부조, 스튜디오]}
  - {id: archive, names: [자료실]}
  - {id: roof, names: [옥상]}
  - {id: lobby, names: [로비]}
  - {id: lounge, names: [대기실]}
evidence:
  - {id: cable, name: 헤드폰 케이블, description: 목에 감겨 있었다. 노란 테이프로 표시가 돼 있다.}
  - {id: cuesheet, name: 큐시트, description: 클로징 자리에 고인의 글씨로 중대 발표라고 적혀 있다.}
  - {id: postcard, name: 보라색 엽서, description: 오늘이 마지막 방송이 될 거라는 내용. 보낸 이는 없다.}
  - {id: cardlog, name: 출입카드 기록, description: 1시 26분 자료실에 PD 카드가 찍혔다., available: false}
solution: {who: pd, proof: [pd.confession]}
