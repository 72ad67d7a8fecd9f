name: 신유나
archetype: wealthy-heir
bio: 루미너스 리더, 데뷔 6년 차.
knows:
  - 당신은 소율이 2년 전부터 '유리별' 후렴을 흥얼거리는 것을 들었다.
testimony:
  - id: whereabouts
    asked: ["어젯밤 11시쯤 어디 계셨어요?"]
    says: 주차장 밴 안에서 쉬고 있었어요. 10시 반부터 한 시간쯤. 혼자였고요.
  - id: contract
    asked: ["계약을 왜 해지하려고 했어요?"]
    says: 6년 동안 정산을 딱 두 번 받았어요. 나가겠다니까 위약금 30억을 부르면서 통고서를 눈앞에서 찢더라고요.
  - id: last_meeting
    asked: ["대표를 마지막으로 만난 건?"]
    says: 밤 9시에 대표실에서요. 20분쯤 소리 지르다 나왔어요. 나올 때 대표님은 노트북으로 무슨 노래를 듣고 계셨어요.
  - id: ceo_character
    asked: ["차 대표는 어떤 사람이었나요?"]
    says: 매일 아침 저희 몸무게를 벽에 붙이던 사람이요. 그래도 음악 갖고 장난치는 건 못 참았어요.
  - id: scandal
    asked: ["열애설"]
    says: 사실무근입니다. 사진 속 남자는 사촌 오빠예요. 제가 나간다니까 회사가 흘린 거고요.
  - id: members
    asked: ["다른 멤버들은 어디 있었죠?"]
    says: 셋 다 10시에 숙소로 갔어요. 라이브 방송 켰으니까 팬 2만 명이 증인이에요.
  - id: manager
    asked: ["매니저는 어떤 사람이에요?"]
    says: 본수 오빠는 저희 대신 맞아 주던 사람이에요. 덜렁대서 물건은 맨날 흘리지만요.
  - id: accusation
    asked: ["유나 씨가 죽인 거 아닙니까?"]
    says: 소송하면 제가 이기는데 왜요? 그 말 밖에서 하시면 명예훼손이에요.
secrets:
  - id: boyfriend
    fact: 당신은 밴에서 연인과 영상 통화를 했다.
    says: 남자친구랑 영상 통화 했어요. 기사만 안 나가게 해 주세요.
    unlock: {topics: [scandal, whereabouts]}
