name: 옥기봉
archetype: business-partner
guilty: true
bio: 남탕 구내 이발사. 피해자와 고향 친구.
testimony:
  - id: evening
    asked: ["어제 여덟 시부터 아홉 시까지 어데 있었습니까?"]
    says: 일곱 시 반에 가위 놓고 다리 밑 포장마차 갔심더. 열 시까지 혼자 소주 묵었어예.
    claims: [{where: pocha, from: "19:40", to: "22:00"}]
    lie: true
    broken_by: [note]
    when_broken: 면도칼 간다꼬 좀 늦게 나왔는갑네예.
  - {id: friend, asked: ["곽 씨하고는 언제부터 아는 사입니까?"], says: "남해서 같이 큰 오십 년 친굽니더. 머리도 평생 내가 깎았어예."}
  - {id: shave, asked: ["살아 있는 곽 씨를 끝으로 본 건?"], says: "일곱 시 이십 분에 면도해 줬심더. 콧노래 부르믄서 탕에 들어가데예."}
  - {id: loan, asked: ["곽 씨한테 빌린 돈 있습니까?"], says: "아들 공장 보증 선 기 이천 있심더. 친구라꼬 천천히 갚으라 캤어예."}
  - {id: pomade, asked: ["밀대에서 포마드 냄새가 나는데"], says: "머리카락 치울 때 내가 쓰니까 그렇지예. 아무나 갖다 씁니더."}
  - {id: grudge, asked: ["곽 씨를 죽이고 싶어 할 사람"], says: "시장 사람 절반이지예. 때밀이 마 군은 어제도 발로 차였고."}
  - {id: milk, asked: ["우유는 누가 마셨습니까?"], says: "두팔이가 할 말 있는 사람한테 하나씩 사 줍니더. 어제는 누군지 모르겠네예."}
secrets:
  - {id: confession, fact: 집을 넘기라는 두팔을 한증막에 가두고 차용증을 꺼냈다., cover: 독촉은 없었다고 한다., says: 우유 하나 주믄서 집 비우라 카데예. 그래 문을 받쳤심더., unlock: {broken: [evening]}}
