format: 1
title: 만월당의 새벽
language: ko
summary: 1988년 가을, 군산의 오래된 빵집 만월당. 오늘 새벽 다섯 시, 주인 탁봉수가 지하 발효실에서 뒤통수를 맞고 숨진 채 발견됐다. 숨진 때는 어젯밤 열한 시쯤으로 보인다.
victim:
  name: 탁봉수
  background: 예순여덟. 단팥빵 하나로 사십 년 가게를 지켰고 배합 비법은 아무에게도 가르치지 않았다.
places:
  - {id: cellar, names: [발효실, 지하]}
  - {id: attic, names: [다락방, 다락]}
  - {id: bath, names: [옥천탕, 목욕탕]}
  - {id: rival-shop, names: [불란서제과]}
evidence:
  - {id: rolling_pin, name: 박달나무 밀대, description: 물에 씻긴 채 개수대에 있었다. 한쪽 끝에 금이 갔다.}
  - {id: ledger, name: 밀가루 장부, description: 석 달째 매달 스무 포대가 빈다. 빨간 줄이 쳐져 있다.}
  - {id: bath_notice, name: 목욕탕 휴업 안내문, description: 옥천탕은 어제 보일러 수리로 종일 문을 닫았다.}
  - {id: sleeve, name: 피 묻은 토시, description: 뒷문 연탄재 속에 있던 공장장의 토시., available: false}
solution:
  who: gilnam
  proof: [gilnam.confession]
