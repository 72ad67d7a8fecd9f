name: 남궁치원
archetype: former-police-officer
guilty: true
bio: 패트롤 대장. 피해자의 선수 시절 후배.
testimony:
  - {id: alibi, asked: ["열 시부터 열 시 반, 위치는?"], says: "패트롤실에서 일지 썼습니다. 대원들은 퇴근한 뒤였고요.", claims: [{where: patrol-room, from: "21:45", to: "22:45"}], lie: true, broken_by: [gps], when_broken: "깃발 걷으러 올라갔습니다."}
  - {id: found, asked: ["발견 경위"], says: "열한 시 마감 순찰 때 계곡에서 헤드랜턴 빛을 봤습니다. 맥이 없었습니다."}
  - {id: net, asked: ["안전망 점검했습니까?"], says: "오후 다섯 시엔 멀쩡했습니다."}
  - {id: senior, asked: ["함대건과의 관계"], says: "이십오 년 선배입니다. 감정 없습니다."}
  - {id: accident, asked: ["삼 년 전 사고는 뭡니까?"], says: "훈련 중에 제 동생이 다쳤습니다. 코치가 선배였고요. 끝난 일입니다."}
  - {id: course, asked: ["폐쇄 코스에 왜 들어갔죠?"], says: "매일 밤 혼자 거길 탔습니다. 직원은 다 압니다."}
  - {id: guess, asked: ["누구 짓으로 보십니까?"], says: "스키 만진 사람부터 보십시오. 정비실 말입니다."}
secrets:
  - {id: confession, fact: "동생의 사고를 덮은 함대건을 노리고 당신이 안전망을 잘랐다.", cover: "옛일은 잊었다.", says: "동생 때도 망이 없었습니다. 똑같이 해 줬습니다.", unlock: {broken: [alibi], evidence: [gps]}}
