format: 1
title: 막공
language: ko
summary: 대학로 지하 소극장 '달팽이'에서 연출가 모진환이 떨어진 조명기에 맞아 숨졌다. 연극 '겨울 우체국' 마지막 공연이 끝나고 단원들이 뒤풀이에 간 어젯밤 11시 무렵이었다. 조명기의 안전 고리는 풀려 있었다.
victim: {name: 모진환, background: 55세. 극단 대표 겸 연출. 올해 희곡상을 받았다.}
places:
  - {id: stage, names: [무대]}
  - {id: dressing, names: [분장실]}
  - {id: pub, names: [뒤풀이, 호프집]}
  - {id: boxoffice, names: [매표소]}
evidence:
  - {id: wire, name: 안전 고리, description: 끊어진 게 아니라 손으로 풀었다.}
  - {id: tape, name: 야광 테이프, description: 연출 의자 자리 표시가 조명기 바로 밑으로 옮겨 붙여져 있다.}
  - {id: script, name: 초고 노트, description: "'겨울 우체국' 손글씨 초고. 연출의 필체가 아니다."}
  - {id: bill, name: 뒤풀이 영상, description: 10시 40분부터 11시 20분까지 조연출이 없다., available: false}
solution: {who: sol, proof: [sol.confession]}
