name: 어윤겸
archetype: wealthy-heir
guilty: true
bio: 향청의 좌수. 고을에서 제일가는 땅 부자 양반.
testimony:
  - id: samgyeong
    asked: ["간밤 삼경에 어디 계시었소?"]
    says: 내 집 사랑방에서 맹자를 읽었소. 종들은 일찍 물렸고 대문 밖엔 나가지 않았소.
    lie: true
    claims: [{where: house, from: "21:00", to: "23:59"}]
    broken_by: [bead, book]
    when_broken: 창고를 둘러보는 것도 좌수의 소임이오.
  - id: clerk
    asked: ["죽은 자를 잘 아시오?"]
    says: 양반이 아전과 무슨 교분이 있겠소. 굽신거리기나 하는 위인이었지. 닷새 전 향청에서 본 것이 끝이오.
  - id: grain
    asked: ["환곡 삼백 석은 어디로 갔소?"]
    says: 그놈이 빼돌려 투전판에 날렸겠지. 모래를 채운 것도 그놈이오.
  - id: verdict
    asked: ["뉘 소행이라 여기시오?"]
    says: 제 죄가 두려워 스스로 목을 맨 게요. 유서가 있지 않소. 정 아니라면 그 포졸을 문초하시오.
  - id: bead
    asked: ["이 구슬을 아시오?"]
    says: 호박 갓끈 하는 이가 나뿐이오? 내 것은 달포 전에 도둑맞았소.
  - id: wealth
    asked: ["흉년에 재물은 어찌 불리셨소?"]
    says: 조상 덕이오. 올봄에 산 논 마흔 마지기는 처가 돈이고.
  - id: inspector
    asked: ["어사 소문"]
    says: 해마다 도는 뜬소문이오. 온들 내가 꺼릴 것이 무엇이오.
  - id: boat
    asked: ["밤에 나루를 뜨는 배는 무엇이오?"]
    says: 한양 아들에게 보내는 내 집 소출이오. 물때가 밤일 뿐이오.
secrets:
  - {id: confession, fact: 고변하려는 막동을 죽여 매달았다., cover: 자진이라 한다., says: 아전 따위가 나를 고변하겠다 하였소. 내가 그리하였소., unlock: {broken: [samgyeong]}}
