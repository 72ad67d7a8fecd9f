name: 은솔
archetype: loyal-butler
guilty: true
bio: 7년째 조연출. 극작가 지망생.
knows: [연출은 막공 날이면 빈 무대에 혼자 앉아 있는 버릇이 있었다.]
testimony:
  - id: whereabouts
    asked: ["공연이 끝난 뒤부터 자정까지 어디서 무엇을 했는지 말해 주세요."]
    says: 10시 20분부터 호프집이요. 주문 받고 술 나르느라 자리를 못 떴어요. 다들 봤을 거예요.
    claims: [{where: pub, from: "22:20", to: "23:50"}]
    lie: true
    broken_by: [bill]
    when_broken: 숙취 해소제 사러 나갔어요. 편의점이 멀어서요.
  - {id: mentor, asked: ["당신에게 모진환 연출은 어떤 존재였나요?"], says: "스승이요. 재떨이도 날아왔지만 연극은 다 선생님께 배웠어요."}
  - {id: goodbye, asked: ["그와 마지막으로 나눈 말은 무엇이었나요?"], says: "10시 10분, 무대에서요. 먼저들 가 있어라, 그게 다였어요."}
  - {id: authorship, asked: ["이 초고는 누가 쓴 건가요?", "대필 소문"], says: "제 글씨예요. 불러 주시는 걸 받아 적었을 뿐이에요."}
  - {id: marking, asked: ["바닥 테이프를 옮긴 사람이 누구죠?"], says: "마킹은 제 일이지만 공연 땐 제자리였어요. 테이프는 소품함에 굴러다녀요."}
  - {id: pay, asked: ["보수는 제대로 받았나요?"], says: "한 달에 사십이요. 상금 오천만 원은 구경도 못 했고요. 낮엔 카페에서 일해요."}
  - {id: theory, asked: ["누가 이런 일을 벌였다고 생각하나요?"], says: "사고 아닐까요. 굳이 꼽자면 조명은 구 감독님밖에 안 만져요."}
  - {id: actress, asked: ["채령 배우에 관하여"], says: "선배님은 다음 작품에서 잘리신 걸 어제 아셨어요. 분장실 거울이 그래서 깨졌고요."}
secrets:
  - {id: confession, fact: 희곡을 빼앗긴 당신이 조명기를 떨어뜨렸다., cover: 받아 적었을 뿐이라 한다., says: 제 아버지 이야기였어요. 이름 한 줄만 넣어 달랬는데., unlock: {broken: [whereabouts], evidence: [script]}}
