format: 1
title: 7번 사이트
language: ko
summary: 가평 물안개 캠핑장. 캠핑 유튜버 마준혁이 오늘 아침 일곱 시 자기 텐트에서 일산화탄소 중독으로 숨진 채 발견됐다. 새벽 한 시쯤 누군가 숯 화로를 텐트 안에 들여놓았다.
victim:
  name: 마준혁
  background: 서른여섯. 구독자 팔십만의 채널 '마초캠프' 운영자.
places:
  - {id: site7, names: [7번 사이트, 텐트]}
  - {id: office, names: [관리동, 매점]}
  - {id: caravan, names: [카라반]}
  - {id: parking, names: [주차장]}
evidence:
  - {id: brazier, name: 숯 화로, description: 텐트 안에 있었다. 손잡이가 닦여 있다.}
  - {id: alarm, name: 일산화탄소 경보기, description: 건전지가 빠져 있다.}
  - {id: soju_cup, name: 시에라 컵, description: 피해자가 쓰던 잔. 바닥에 흰 가루가 남았다.}
  - {id: dashcam, name: 블랙박스 영상, description: 1시 4분 길태오가 7번 사이트로 걸어간다., available: false}
solution:
  who: taeo
  proof: [taeo.confession]
