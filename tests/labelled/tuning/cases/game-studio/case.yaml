format: 1
title: 출시 D-1
language: ko
summary: 판교 게임사 도토리웍스의 총괄 PD 반시우가 신작 출시 당일 새벽 모션캡처실에서 죽은 채 발견됐다. 사인은 에너지 음료에 섞인 고농도 카페인, 추정 시각은 새벽 2시. 사무실에는 야근자 다섯 명뿐이었다.
victim: {name: 반시우, background: 41세. 공동 창업자이자 스타 PD. 크런치로 악명 높다.}
places:
  - {id: mocap, names: [모션캡처실, 모캡실]}
  - {id: server, names: [서버실]}
  - {id: office, names: [대표실]}
  - {id: pantry, names: [탕비실]}
  - {id: nap, names: [수면실]}
evidence:
  - {id: tumbler, name: PD의 텀블러, description: 바닥에 흰 가루가 가라앉아 있다.}
  - {id: badge_log, name: 출입 기록, description: 1시 25분 대표 사원증이 탕비실 문에 찍혔다.}
  - {id: postit, name: 포스트잇, description: "피해자 모니터에 붙은 메모. '확률표, 아침에 다 깐다'."}
  - {id: commit, name: 커밋 로그, description: 대표 계정이 뽑기 확률을 10분의 1로 낮췄다., available: false}
solution: {who: ceo, proof: [ceo.confession]}
