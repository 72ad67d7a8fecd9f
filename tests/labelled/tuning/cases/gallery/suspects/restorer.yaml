name: 어재림
archetype: talented-artist
guilty: true
bio: 갤러리 전속 복원가이며 소운의 마지막 제자.
knows:
  - 수장고는 방음이 되어 안의 소리가 새지 않는다.
testimony:
  - id: whereabouts
    asked: ["파티가 열리는 동안, 특히 여덟 시 반 전후에 어디에 계셨는지 말씀해 주시겠습니까?"]
    says: 사람 많은 곳이 힘들어 옥상 테라스에 혼자 있었습니다. 아홉 시에 비명을 듣고 내려왔지요.
  - id: painting
    asked: ["「푸른 방」은 진품입니까?"]
    says: 선생님이 그리시는 걸 제가 곁에서 보았습니다. 저는 먼지만 닦았을 뿐입니다.
    lie: true
    broken_by: [report]
    when_broken: 제 붓이 조금, 아니 많이 들어갔습니다.
  - id: director
    asked: ["관장님과의 인연을 들려주십시오."]
    says: 굶던 저를 스무 해 전에 거두어 주셨습니다. 개인전을 열어 주겠다는 약속도 스무 해째였지요.
  - id: final_meeting
    asked: ["생전의 관장님을 마지막으로 뵌 때는 언제입니까?"]
    says: 여덟 시 축사 때 먼발치에서요. 말은 나누지 않았습니다.
  - id: hand
    asked: ["손은 어쩌다 다치셨습니까?"]
    says: 그제 액자 유리를 갈다가 베었습니다. 흔한 일입니다.
  - id: work
    asked: ["복원가는 어떤 일을 합니까?"]
    says: 남의 그림에서 세월을 걷어 냅니다. 제 흔적이 안 보일수록 잘한 일이지요.
  - id: thoughts
    asked: ["관장님을 해칠 만한 이가 떠오르십니까?"]
    says: 그림을 돈으로만 보는 사람이겠지요. 추 대표가 요즘 험한 말을 하고 다녔습니다.
secrets:
  - id: confession
    fact: 위작의 책임을 떠넘기려는 관장을 당신이 조각으로 쳤다.
    says: 저 혼자 한 짓으로 발표하겠다더군요. 그 새가 손에 잡혔습니다.
    unlock: {broken: [painting]}
