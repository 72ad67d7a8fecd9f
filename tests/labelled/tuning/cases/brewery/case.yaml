format: 1
title: 술 익는 밤
language: ko
summary: 1978년 가을, 충청도 덕천양조장 주인 육봉출이 새벽 다섯 시 발효실 큰 독 옆에서 숨진 채 발견되었다. 뒤통수에 상처가 있었고 환기창은 밖에서 막혀 있었다. 사망 시각은 간밤 열한 시쯤이다.
victim: {name: 육봉출, background: 예순여덟. 사십 년간 면내 막걸리를 독점해 온 구두쇠.}
places:
  - {id: ferment, names: [발효실]}
  - {id: house, names: [안채]}
  - {id: dabang, names: [다방, 역전다방]}
  - {id: shed, names: [국실, 누룩방]}
evidence:
  - {id: paddle, name: 부러진 고무래, description: 술 젓는 나무 고무래. 자루가 부러지고 피가 묻었다.}
  - {id: sack, name: 밀가루 포대, description: 환기창을 틀어막고 있던 빈 포대.}
  - {id: receipt, name: 다방 외상 쪽지, description: 육상만이 아홉 시 반에 나갔다고 적혀 있다.}
  - {id: contract, name: 매매 계약서, description: 양조장을 대전 업자에게 넘긴다는 문서., available: false}
solution: {who: sangman, proof: [sangman.confession]}
