name: 현기태
archetype: business-partner
guilty: true
bio: 대표. 피해자와 대학 동아리에서 만나 함께 창업했다.
testimony:
  - id: alibi
    asked: ["새벽 동선"]
    says: 자정부터 3시까지 대표실에서 북미 퍼블리셔랑 화상 회의 했습니다. 방에서 안 나왔어요.
    claims: [{where: office, from: "00:00", to: "03:00"}]
    lie: true
    broken_by: [badge_log]
    when_broken: 쉬는 시간에 물 뜨러 갔습니다. 5분이요.
  - {id: cofounder, asked: ["반 PD랑 사이는?"], says: "15년 동지죠. 반지하에서 라면 나눠 먹던 사이입니다. 방향이 다를 땐 있었지만."}
  - {id: last_seen, asked: ["마지막으로 본 시점?"], says: "11시 출시 점검 회의요. 끝나고 어깨 두드려 줬습니다."}
  - {id: shares, asked: ["죽으면 지분은 어떻게 됨?"], says: "주주 간 계약상 시우 몫 30%는 제가 우선 매수합니다. 표준 조항이에요."}
  - {id: buyout, asked: ["회사 매각설"], says: "800억 인수 제안이 있습니다. 첫 달 매출이 조건이고 시우는 반대했죠."}
  - {id: gacha, asked: ["확률표 메모가 무슨 뜻?"], says: "공시용 표 올린다는 얘기겠죠. 저희 확률은 깨끗합니다."}
  - {id: culprit, asked: ["누구 소행 같나"], says: "협박 메일 보내던 유저가 있었고, 내부라면 세아 씨가 감정이 많았죠."}
  - {id: accusation, asked: ["당신이 죽였지?"], says: "출시 날 간판 PD를 죽이는 대표가 어딨습니까. 법무팀 통해서 말씀하세요."}
secrets:
  - {id: confession, fact: 확률 조작 폭로를 막으려고 텀블러에 카페인을 탔다., cover: 확률은 정상이라고 한다., says: 하루만 입원시키려던 겁니다. 양을 몰랐어요., unlock: {broken: [alibi], evidence: [commit]}}
