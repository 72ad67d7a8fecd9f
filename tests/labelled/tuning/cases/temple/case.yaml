format: 1
title: 울리지 않은 새벽종
language: ko
summary: >
  폭설로 길이 끊긴 산사 운적사. 새벽 네 시 종이 울리지 않아 가 보니 주지 혜암 스님이 종각 계단 아래 숨져 있었다.
  뒷머리에 맞은 자국이 있고 사망 시각은 자정 무렵이다.
victim:
  name: 혜암 스님
  background: 운적사 주지 이십 년. 꼬장꼬장하기로 이름났다.
places:
  - {id: belfry, names: [종각, 범종각]}
  - {id: hall, names: [법당, 대웅전]}
  - {id: kitchen, names: [공양간]}
  - {id: guest, names: [객실, 방사]}
  - {id: office, names: [종무소]}
evidence:
  - {id: candlestick, name: 놋쇠 촛대, description: 해우소 뒤 눈 속에서 나왔다. 밑동이 찌그러졌다.}
  - {id: prints, name: 고무신 발자국, description: 종무소에서 종각까지 오간 자국. 왼발을 끌었다.}
  - {id: ledger, name: 시주 장부, description: 기와 불사 항목 석 장이 찢겨 나갔다.}
  - {id: recording, name: 녹음 파일, description: 밤 11시 50분 종각 근처. "날 밝으면 자수하게"라는 말과 사무장의 기침 소리., available: false}
solution:
  who: gitae
  proof: [gitae.confession]
