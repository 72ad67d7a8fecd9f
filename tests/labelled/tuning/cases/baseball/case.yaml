format: 1
title: 9회말이 끝나고
language: ko
summary: 1999년 9월, 프로야구 동해 돌핀스의 홈구장. 어젯밤 역전패 뒤 열한 시 반쯤 감독 육철규가 실내 연습장에서 방망이에 맞아 숨졌다. 시신은 자정에 발견됐다.
victim:
  name: 육철규
  background: 쉰일곱. 별명은 독사. 칠 년째 팀을 맡은 포수 출신 감독.
places:
  - {id: cage, names: [실내 연습장]}
  - {id: treatment, names: [치료실]}
  - {id: front, names: [단장실]}
  - {id: stall, names: [포장마차]}
  - {id: booth, names: [경비실]}
evidence:
  - {id: bat, name: 펑고 배트, description: 피가 묻었고 손잡이에 파란 테이프가 감겨 있다.}
  - {id: pager, name: 감독의 삐삐, description: 밤 11시 10분에 코치실 내선 번호와 8282가 찍혔다.}
  - {id: envelope, name: 돈 봉투, description: 감독 책상에서 나온 현금 오백만 원. 겉에 '증거'라고 적혀 있다.}
  - {id: gate_book, name: 출입 일지, description: 수석코치가 정문으로 나간 기록이 없다., available: false}
solution:
  who: coach
  proof: [coach.confession]
