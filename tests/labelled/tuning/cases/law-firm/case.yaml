format: 1
title: 서초동 21층
language: ko
summary: 법무법인 한결재의 대표변호사 위겸도이 금요일 밤 10시 30분경 집무실에서 둔기에 맞아 사망했다. 시신은 토요일 아침 7시에 발견됐다. 월요일에는 태광로지스 산재 소송의 선고와 파트너 회의가 예정돼 있었다.
victim: {name: 위겸도, background: 66세. 고등법원 부장판사 출신의 창립 대표.}
places:
  - {id: chamber, names: [집무실]}
  - {id: records, names: [기록실]}
  - {id: home, names: [자택]}
  - {id: bar, names: [와인바]}
evidence:
  - {id: plaque, name: 크리스털 공로패, description: 흉기. 지문이 닦여 있다.}
  - {id: shreds, name: 파쇄된 문서, description: 안전 점검 보고서 원본의 조각.}
  - {id: parking_log, name: 주차 기록, description: 선우경의 차가 10시 52분에 출차했다.}
  - {id: memo, name: 징계 신청서 초안, description: 선우경의 증거 위조를 변협에 알리는 내용., available: false}
solution: {who: partner, proof: [partner.confession]}
