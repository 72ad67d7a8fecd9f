format: 1
title: 제7금양호
language: ko
summary: 2006년 1월, 구룡포 선적 대게잡이 배 제7금양호. 오늘 새벽 다섯 시 선장 함덕구가 어창 바닥에서 머리가 깨져 숨진 채 발견됐다. 새벽 세 시쯤의 일이고 배는 먼바다에 있었다.
victim:
  name: 함덕구
  background: 예순하나. 선주 겸 선장. 입이 걸고 셈이 짰다.
places:
  - {id: hold, names: [어창]}
  - {id: engine-room, names: [기관실]}
  - {id: cabin, names: [선실]}
  - {id: galley, names: [주방]}
  - {id: wheelhouse, names: [조타실]}
evidence:
  - {id: wrench, name: 대형 스패너, description: 어창 얼음 밑에 묻혀 있었다.}
  - {id: radio, name: 무전기, description: 전원선이 잘려 있다.}
  - {id: policy, name: 선박 보험 증서, description: 지난달 보험금을 두 배로 올렸다.}
  - {id: gloves, name: 기름 밴 장갑, description: 기관장의 장갑. 게 비린내와 핏자국이 있다., available: false}
solution:
  who: engineer
  proof: [engineer.confession]
