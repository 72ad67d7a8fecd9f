name: 우상길
archetype: former-police-officer
bio: 수술 사고로 의식을 잃은 환자 우다인의 아버지. 병원 앞에서 1인 시위 중.
testimony:
  - id: picket
    asked: ["어젯밤에도 병원 앞에 계셨습니까?"]
    says: 뒷골목 카페 처마 밑에 열 시까지 있었소. 안에는 한 발짝도 안 들였소.
  - id: daughter
    asked: ["따님에게 무슨 일이 있었습니까?"]
    says: 스물넷이었소. 턱 수술 받으러 걸어 들어가서 여태 못 깨어나고 있소.
  - id: witness
    asked: ["드나드는 사람을 보셨습니까?"]
    says: 나는 그 문 드나드는 건 다 찍어 두오. 간호사가 나가고 얼마 뒤 모자 쓴 사내가 들어갔소. 보시오.
    grants: [dashcam]
  - id: hate
    asked: ["원장을 죽이겠다고 하셨다면서요"]
    says: 했소. 백 번도 더 했소. 하지만 그자 입으로 진실을 듣기 전엔 죽으면 안 됐소.
  - id: settlement
    asked: ["합의금 제안은?"]
    says: 5억을 부르더군. 안 받았소. 병원비로 택시는 팔았지만.
  - id: met
    asked: ["원장과 직접 만난 적이 있습니까?"]
    says: 사흘 전 밤에 나와서 무릎을 꿇습디다. 법정에서 다 말하겠다고. 그게 마지막이오.
