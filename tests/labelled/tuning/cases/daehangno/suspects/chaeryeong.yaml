name: 진채령
archetype: talented-artist
bio: 주연 배우이자 연출의 전처.
knows: [당신은 은솔이 시상식 날 화장실에서 우는 것을 보았다.]
testimony:
  - {id: whereabouts, asked: ["열한 시 무렵 당신은 어디에 있었습니까?"], says: "마로니에 공원 벤치. 막공 뒤엔 배역을 떠나보내야 하거든. 혼자 있다가 11시 반에 뒤풀이에 갔어요."}
  - {id: marriage, asked: ["전남편과는 어떻게 지냈습니까?"], says: "12년 살고 6년 전에 갈라섰죠. 남편으론 최악, 연출로는 최고라 일은 같이 했어요."}
  - {id: mirror, asked: ["분장실에서 싸웠다던데요", "깨진 거울"], says: "다음 작품은 아이돌을 쓴대잖아. 향수병을 던졌어요. 10시였고, 그게 그 사람을 본 마지막이야."}
  - {id: character, asked: ["고인은 어떤 사람이었습니까?"], says: "남의 걸 제 것처럼 빛내는 천재. 정작 자기 글은 10년째 한 줄도 못 썼지."}
  - {id: insurance, asked: ["그가 죽어서 당신이 얻는 것이 있습니까?"], says: "옛날 보험 수익자가 아직 나래요. 1억. 밀린 위자료도 안 돼."}
  - {id: glimpse, asked: ["그날 밤 마음에 걸리는 것을 보았습니까?"], says: "11시 좀 넘어 검은 후드 하나가 극장 골목에서 뛰어나왔어요. 몸집이 작았어."}
  - {id: assistant, asked: ["조연출은 어떤 아이입니까?"], says: "솔이? 대본도 안 보고 대사를 토씨까지 고쳐 줘요. 꼭 자기가 쓴 것처럼."}
  - {id: enemies, asked: ["그에게 적이 있었습니까?"], says: "혜화역에서 돌을 던지면 맞는 사람 전부."}
  - {id: flowers, asked: ["매일 오던 꽃다발은?"], says: "팬이 보낸 거예요. 이름은 몰라요."}
secrets:
  - {id: own_flowers, fact: 꽃은 당신이 스스로 보냈다., cover: 팬이라고 한다., says: 내가 보냈어요. 됐어요?, unlock: {topics: [flowers], min_suspicion: 40}}
