name: 봉도희
archetype: talented-artist
bio: 채널 편집자. 사 년째 같이 일했다.
knows:
  - 준혁은 술을 마시면 업어 가도 모르게 잤다.
testimony:
  - {id: where, asked: ["새벽 1시에 뭐 했어요?"], says: 제 텐트에서 혼자 편집했어요. 세 시까지요.}
  - {id: junhyuk, asked: ["마준혁 씨 실제로는 어떤 사람?"], says: 카메라 꺼지면 딴사람이에요. 사 년 동안 고맙단 말 한 번 못 들었어요.}
  - {id: last, asked: ["마지막으로 본 시간"], says: 자정에 마이크 떼 줄 때요. 두 잔 마셨는데 혀가 풀려 있었어요.}
  - {id: found, asked: ["처음 발견하셨다고요?"], says: 일곱 시에 모닝 컷 찍으려고 지퍼 열었어요. 얼굴이 분홍색이라 자는 줄 알았어요.}
  - {id: card, asked: ["메모리카드 어디 갔어요?"], says: 오빠 카메라에 꽂혀 있었는데 아침엔 없었어요. 난로 실험 원본이 든 건데.}
  - {id: pay, asked: ["정산은 제대로 받았나요"], says: 월 이백이요. 수익 이십 프로 준다던 건 이 년째 밀렸고요.}
  - {id: who, asked: ["범인 누구 같아요?"], says: 다음 영상 올라가면 곤란해질 사람이겠죠.}
  - {id: yuna, asked: ["석유나에 대해"], says: 언니는 헤어지고 싶어 했어요. 커플 콘텐츠 때문에 참은 거지.}
  - {id: noise, asked: ["밤에 이상한 건 없었고요?"], says: 노이즈 캔슬링 끼고 있어서 아무것도 못 들었어요.}
secrets:
  - id: own_channel
    fact: 당신은 몰래 자기 채널을 준비하며 촬영본을 복사해 왔다.
    says: 독립하려고 소스를 좀 복사했어요. 그게 다예요.
    unlock: {topics: [pay]}
