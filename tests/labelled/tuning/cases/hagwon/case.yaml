title: 마지막 특강
language: ko
summary: 수능을 열흘 앞둔 어젯밤, 대치동 정상학원의 수학 일타강사 제갈현이 6층 촬영 스튜디오에서 쓰러진 채 발견됐다. 사망 시각은 밤 10시 30분에서 11시 사이. 텀블러에서 니코틴 원액이 나왔다.
victim: {name: 제갈현, background: 41세. 학원 매출의 절반을 올리던 강사.}
places:
  - {id: studio, names: [스튜디오, 촬영실]}
  - {id: lab, names: [연구실, 조교실]}
  - {id: director-room, names: [원장실]}
  - {id: parking, names: [주차장]}
evidence:
  - {id: tumbler, name: 검은 텀블러, description: 마시다 만 도라지차에 니코틴이 섞여 있다.}
  - {id: contract, name: 이적 계약서, description: 경쟁사 하이패스와 맺은 것. 계약금 40억.}
  - {id: usb, name: 빨간 USB, description: 모의고사 문항 파일. 작성자 이름이 전부 지워져 있다.}
  - {id: footage, name: 강의 녹화 원본, description: 10시 20분 유리벽에 텀블러를 든 조교가 비친다., available: false}
solution: {who: assistant, proof: [assistant.confession]}
