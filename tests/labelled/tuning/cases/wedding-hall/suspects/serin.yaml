name: 마세린
archetype: business-partner
guilty: true
bio: 예약실장. 대표의 오른팔로 구 년을 일했다.
testimony:
  - {id: where, asked: ["한 시에서 한 시 반 사이 어디 계셨죠?"], says: "2층 예약실에서 혼자 견적서 쓰고 있었습니다.", claims: [{where: office, from: "13:00", to: "13:40"}], lie: true, broken_by: [photo], when_broken: "방석 확인하러 잠깐 올라갔어요."}
  - {id: job, asked: ["맡은 업무가?"], says: "상담, 계약, 정산이요. 구 년 됐습니다."}
  - {id: boss, asked: ["대표님과는 잘 지냈나요?"], says: "친언니 같았어요. 언성 한 번 높인 적 없습니다."}
  - {id: last, asked: ["대표님을 언제 마지막으로 봤죠?"], says: "열두 시 반 로비에서요. 화환 줄을 맞추고 계셨어요."}
  - {id: deposits, asked: ["예약금이 빈다던데요", "이중 예약?"], says: "전산 오류로 오월 예약 몇 건이 겹쳤어요. 돈은 다 통장에 있습니다."}
  - {id: cctv, asked: ["4층 CCTV는?"], says: "지난주부터 고장이에요. 수리 기사는 월요일에 온댔고요."}
  - {id: chef, asked: ["조리장에 대해"], says: "국 조리장님은 이달 말로 계약이 끝나요. 대표님께 앙심이 있었죠."}
  - {id: culprit, asked: ["누가 이런 짓을 했을까요?"], says: "축의금 도둑이 들켜서 그런 것 아닐까요. 주말엔 아무나 들어오니까요."}
secrets:
  - {id: confession, fact: "예약금 횡령을 들킨 당신이 대표를 목 졸랐다.", cover: "정산에는 문제가 없다.", says: "예식 끝나면 경찰을 부른댔어요. 리본이 손에 있었어요.", unlock: {broken: [where], evidence: [photo]}}
