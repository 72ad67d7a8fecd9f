name: 옥병주
archetype: wealthy-heir
guilty: true
bio: 고인의 외아들. 서울에서 고깃집을 하다 접고 지난달 내려왔다.
knows:
  - 어머니는 자기 전에 꼭 장독 뚜껑을 살핀다.
testimony:
  - id: alibi
    asked: ["어젯밤 열한 시쯤 어디 계셨습니까?"]
    says: 사랑채에서 야구 재방송 보다가 열 시 반에 잤습니다. 혼자였고 아침까지 방 밖에 안 나갔어요.
    claims: [{where: sarang, from: "22:00", to: "23:50"}]
    lie: true
    broken_by: [shoe]
    when_broken: 담배 피우러 뒤뜰에 잠깐 나가긴 했습니다.
  - id: mother
    asked: ["어머님과는 어떻게 지내셨나요?"]
    says: 살가운 모자는 아니었죠. 어머니는 자식보다 이 집이 먼저인 분이었으니까. 그래도 큰소리 내고 싸운 적은 없습니다.
  - id: last_seen
    asked: ["어머니를 마지막으로 뵌 게 언제예요?"]
    says: 아홉 시에 안방에 혈압약 갖다 드렸습니다. 돋보기 쓰고 장부 보고 계셨어요.
  - id: sale
    asked: ["매매계약서?", "여관을 팔려고 했습니까?"]
    says: 서울 호텔 업체가 14억을 부르길래 서류만 받아 왔습니다. 어머니가 읽지도 않고 찢으셨고 그걸로 끝입니다.
  - id: inherit
    asked: ["재산은 누가 물려받습니까?"]
    says: 자식이 저 하나니 저겠죠. 유언장 얘기는 들은 적 없습니다.
  - id: debt
    asked: ["빚이 있으시죠?"]
    says: 가게 정리하면서 2억쯤 남았습니다. 이자는 꼬박꼬박 내고 있어요.
  - id: suspect
    asked: ["짚이는 사람이 있습니까?"]
    says: 별채 그 여자요. 관광도 안 하면서 열흘째 어머니 뒤만 졸졸 따라다녔습니다.
  - id: heard
    asked: ["밤사이 무슨 소리 못 들으셨어요?"]
    says: 빗소리밖에요. 텔레비전을 켜 놓고 자서요.
  - id: shoe
    asked: ["이 고무신 누구 겁니까?"]
    says: 손님용으로 열 켤레는 있어요. 아무나 끌고 다니는 겁니다.
secrets:
  - {id: confession, fact: 도장을 내주지 않는 어머니를 방망이로 쳤다., cover: 일찍 잠들었다., says: 도장 한 번만 찍어 달라고 빌었습니다. 등을 돌리시길래 그만., unlock: {broken: [alibi]}}
