name: 하진묵
archetype: wealthy-heir
guilty: true
bio: 회장의 맏사위, 태광건설 자금 담당 전무.
testimony:
  - id: fog
    asked: ["안개로 경기가 멈춘 동안 어디 있었소?"]
    says: 그늘집에서 정종을 마셨습니다. 7시까지 꼼짝 안 했습니다.
    claims: [{where: shelter, from: "06:30", to: "07:00"}]
    lie: true
    broken_by: [wet_shoes]
    when_broken: 장인어른을 찾으러 물가까지는 갔습니다.
  - id: father_in_law
    asked: ["장인과 사이는 좋았소?"]
    says: 친아들처럼 대해 주셨습니다. 남들 앞에서 머슴이라 부르신 건 농담이었고요.
  - id: company
    asked: ["회사가 부도 직전이라던데?"]
    says: 월말에 어음 200억이 돌아옵니다. 요즘 안 어려운 회사가 어디 있습니까.
  - id: will
    asked: ["유산은 누구에게 가오?"]
    says: 집사람과 처제가 반씩입니다. 제 앞으로는 한 푼도 없습니다.
  - id: parting
    asked: ["회장과 헤어진 게 몇 시요?"]
    says: 6시 반, 13번 티에서요. 공을 찾겠다며 혼자 안개 속으로 들어가셨습니다.
  - id: pager
    asked: ["삐삐의 8282는 뭐요?"]
    says: 비서실이겠지요. 급한 결재가 있으면 그렇게 칩니다.
  - id: enemies
    asked: ["회장에게 적이 있었소?"]
    says: 돈 못 받은 하청업자가 수십 명입니다. 그리고 계 지점장도 목이 걸려 있었지요.
  - id: accusation
    asked: ["당신이 장인을 죽였지!"]
    says: 그분이 안 계시면 회사도 저도 끝입니다. 말씀 가려 하십시오.
secrets:
  - id: confession
    fact: 비자금 죄를 뒤집어쓰라는 장인을 당신이 아이언으로 쳤다.
    says: 저더러 대신 감옥에 가라 하셨습니다. 십오 년 머슴 산 값이 그겁니까.
    unlock: {broken: [fog]}
