title: 회복실 2번 침대
language: ko
summary: 압구정 라온성형외과 대표원장 감우진이 오늘 아침 회복실 침대에서 수액 줄을 꽂은 채 죽어 있었다. 사인은 프로포폴 과다 투여, 사망 추정은 어젯밤 9시에서 10시. 주입 펌프 속도가 열 배로 올려져 있었다.
victim: {name: 감우진, background: 49세. 방송 출연으로 유명한 성형외과 의사.}
places:
  - {id: recovery, names: [회복실]}
  - {id: desk, names: [데스크, 상담실]}
  - {id: gym, names: [헬스장]}
  - {id: cafe, names: [카페]}
evidence:
  - {id: pump, name: 주입 펌프, description: 9시 22분에 설정이 바뀌었다. 잠금 암호가 필요하다.}
  - {id: drug_book, name: 마약류 관리 대장, description: 앰플 서른 개가 빈다.}
  - {id: chart, name: 수정된 수술 차트, description: 작년 3월 수술. 집도의 이름에 수정 테이프.}
  - {id: dashcam, name: 휴대폰 동영상, description: 9시 15분 병원 뒷문으로 들어가는 부원장., available: false}
solution: {who: vice, proof: [vice.confession]}
