title: 104동의 정전
language: ko
summary: 어젯밤 11시, 재건축을 앞둔 은하아파트 104동 지하 기계실에서 입주자대표 회장 탁병구가 머리를 맞아 숨진 채 발견됐다. 밤 10시부터 20분 동안 동 전체가 정전이었다.
victim: {name: 탁병구, background: 67세. 9년째 입주자대표 회장. 1201호에 살았다.}
places:
  - {id: machine-room, names: [기계실, 지하]}
  - {id: guard-post, names: [경비실, 초소]}
  - {id: office, names: [관리사무소]}
  - {id: playground, names: [놀이터]}
evidence:
  - {id: wrench, name: 파이프 렌치, description: 물탱크 뒤에서 나왔다. 손잡이가 닦여 있다.}
  - {id: note, name: 층간소음 쪽지, description: "1201호 현관에 붙어 있었다. '한 번만 더 쿵쿵대면 가만 안 둡니다.'"}
  - {id: estimate, name: 도색 공사 견적서, description: 피해자 주머니에 있었다. 3억 2천만 원에 빨간 동그라미.}
  - {id: patrol_log, name: 순찰 일지, description: 10시 5분 관리사무소 문 잠김. 안에 아무도 없음., available: false}
solution: {who: sojang, proof: [sojang.confession]}
