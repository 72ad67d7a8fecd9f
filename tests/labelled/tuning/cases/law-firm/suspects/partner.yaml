name: 선우경
archetype: business-partner
guilty: true
bio: 송무 총괄 파트너 변호사. 검사 출신이며 차기 대표로 꼽힌다.
testimony:
  - id: alibi
    asked: ["금요일 밤 행적을 진술해 주십시오."]
    says: 9시에 직접 운전해 퇴근했고 반포 자택에서 서면을 썼습니다. 가족은 캐나다에 있어 혼자였습니다.
    claims: [{where: home, from: "21:30", to: "23:59"}]
    lie: true
    broken_by: [parking_log]
    when_broken: 정정합니다. 차 안에서 잠이 들었습니다.
  - {id: relationship, asked: ["고인과의 관계는 원만했습니까?"], says: "14년 전 저를 영입하신 분입니다. 언성 한번 높인 적 없습니다."}
  - {id: last_contact, asked: ["최종 접촉 시점은?"], says: "오후 6시 보고 때 10분 뵈었습니다. 통상적인 내용이었습니다."}
  - {id: succession, asked: ["대표 사망으로 이익을 보는 사람은 누구입니까?"], says: "규약상 제가 직무를 대행합니다. 지분 40퍼센트는 아드님이 정산받고요. 60억쯤 됩니다."}
  - {id: lawsuit, asked: ["태광로지스 사건에 대하여"], says: "창고 추락 사고의 사측 대리입니다. 승소를 예상하며 그 이상은 비밀유지 의무가 있습니다."}
  - {id: shredding, asked: ["문서는 누가 파쇄했습니까?"], says: "모릅니다. 기록 관리는 담당 어쏘 소관입니다."}
  - {id: meeting, asked: ["월요일 회의 안건"], says: "합병 건과 인사 건이라고만 들었습니다."}
  - {id: suspicion, asked: ["혐의를 둘 만한 인물이 있습니까?"], says: "추측은 삼가겠습니다만, 아드님이 그날 돈 문제로 왔다고 압니다."}
secrets:
  - {id: confession, fact: 위조를 신고하려는 대표를 공로패로 쳤다., cover: 갈등은 없었다고 한다., says: 이기라고 가르친 건 그분입니다. 혼자 깨끗해지겠다기에 내리쳤습니다., unlock: {broken: [alibi], evidence: [memo]}}
