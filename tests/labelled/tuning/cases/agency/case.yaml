format: 1
title: 컴백 D-3
language: ko
summary: >
  걸그룹 루미너스의 컴백을 사흘 앞둔 어젯밤 11시경, 스타폴 엔터테인먼트 대표 차원길이 청담동 사옥 7층 대표실에서 살해됐다.
  흉기는 진열장에 있던 트로피. 외부인 출입 기록은 없다.
victim: {name: 차원길, background: 로드 매니저에서 시작해 회사를 세운 52세 제작자. 별명은 독사.}
places:
  - {id: ceo_room, names: [대표실, 7층]}
  - {id: studio, names: [작업실, 녹음실]}
  - {id: practice, names: [연습실, 지하]}
  - {id: garage, names: [주차장]}
  - {id: meeting, names: [회의실]}
evidence:
  - {id: trophy, name: 가요대상 트로피, description: 받침에 피가 묻어 있고 지문은 닦였다.}
  - {id: notice, name: 전속계약 해지 통고서, description: 유나 명의의 내용증명. 반으로 찢겨 있었다.}
  - {id: usb, name: 데모 USB, description: "대표 책상 위에 있었다. 라벨에 '원곡 2021'이라고 적혀 있다."}
  - {id: card_log, name: 출입카드 기록, description: 22시 52분에 매니저 구본수의 카드로 7층 문이 열렸다.}
  - {id: recording, name: 연습 영상, description: 23시에 비어 있는 작업실과 계단에서 내려오는 제이크가 거울에 비친다., available: false}
  - {id: audit, name: 내부 감사 메모, description: 타이틀곡 저작권료 지급을 중단하라는 대표의 지시., available: false}
solution:
  who: jake
  proof: [jake.confession]
