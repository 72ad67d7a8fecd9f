format: 1
title: 507호의 마지막 실험
language: ko
summary: >
  한울대 화학과 탁영길 교수가 목요일 아침 자연관 저온실에서 질식사한 채 발견됐다.
  전날 밤 10시 반쯤 누군가 액체질소 밸브를 열고 밖에서 문을 막았다. 다음 주에는 연구윤리위원회가 잡혀 있었다.
victim:
  name: 탁영길
  background: 전고체 배터리 권위자. 학생들 사이 별명은 탁틀러.
places:
  - {id: lab, names: [실험실, 507호, 랩]}
  - {id: coldroom, names: [저온실]}
  - {id: office, names: [교수실, 연구실]}
  - {id: guardroom, names: [경비실]}
evidence:
  - {id: sensor, name: 산소 경보기, description: 건전지가 빠져 있다.}
  - {id: card_log, name: 카드키 기록, description: 22시 24분 저온실 구역에 오다빈의 카드가 찍혔다.}
  - {id: mop, name: 휘어진 대걸레, description: 저온실 문 손잡이에 끼워져 있었다.}
  - {id: email, name: 보내지 못한 메일, description: 교수 노트북에 남은 임시 저장 메일. 제목은 '논문 철회 요청'.}
  - {id: notebook, name: 원본 연구노트, description: 논문의 3번 그림과 수치가 전혀 다르다. 남궁현의 글씨., available: false}
  - {id: patrol, name: 순찰 일지, description: 22시 20분과 22시 40분 507호는 비어 있었다., available: false}
solution:
  who: hyun
  proof: [hyun.confession]
