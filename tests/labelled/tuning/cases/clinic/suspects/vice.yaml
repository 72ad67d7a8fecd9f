name: 진세혁
archetype: business-partner
guilty: true
bio: 부원장. 피해자의 의대 후배이자 동업자.
testimony:
  - id: alibi
    asked: ["어제 퇴근 후 일정은요?"]
    says: 8시에 나가서 10시 반까지 헬스장에 있었습니다. 병원엔 다시 안 왔고요.
    claims: [{where: gym, from: "20:00", to: "22:30"}]
    lie: true
    broken_by: [dashcam]
    when_broken: 지갑을 가지러 들렀습니다. 회복실은 안 봤어요.
  - id: senior
    asked: ["감 원장하고 관계가 어땠나요"]
    says: 20년 형 동생입니다. 형은 방송, 저는 수술. 싸울 일이 없었죠.
  - id: cause
    asked: ["사인이 뭐라고 보세요?", "사고나 자살일 가능성은?"]
    says: 프로포폴 호흡 억제죠. 약 기운에 본인이 버튼을 잘못 눌렀을 겁니다. 사고예요.
  - id: shares
    asked: ["병원 지분은 어떻게 돼요?"]
    says: 7 대 3입니다. 한쪽이 죽으면 남은 쪽이 인수하게 돼 있어요. 표준 계약입니다.
  - id: surgery
    asked: ["작년 의료사고, 누가 집도했어요?"]
    says: 차트대로 감 원장입니다. 수정 테이프는 단순 오기고요. 재판 중이라 더는 곤란합니다.
  - id: goodbye
    asked: ["마지막으로 봤을 때 어땠어요?"]
    says: 8시에 원장실에 인사하러 갔더니 뭘 쓰고 있었어요. 피곤해 보였습니다.
  - id: finger
    asked: ["타살이라면 누구?"]
    says: 밖에서 피켓 드는 그 아버지요. 죽이겠다는 말을 매일 했으니까.
  - id: nurse
    asked: ["수간호사 얘기"]
    says: 약장 관리는 전적으로 모 선생 책임입니다. 요즘 실수가 잦았어요.
secrets:
  - id: confession
    fact: 대리 수술을 법정에서 밝히려는 원장의 펌프 속도를 당신이 올렸다.
    says: 형이 법정에서 제 이름을 대겠다고 했어요. 버튼 몇 번이면 됐습니다.
    unlock: {broken: [alibi]}
