name: 방옥분
archetype: business-partner
bio: 피해자의 시누이. 길 건너에서 사과즙 공장을 한다.
testimony:
  - id: doing
    asked: ["그 시각에 어디서 무얼 하셨는지요"]
    says: 공장서 즙 짰지. 아줌마 둘이랑 열 시까정 혔어.
  - id: feud
    asked: ["올케와 사이가 나빴다면서요"]
    says: 그 땅 절반은 울 아부지가 나 준다던 겨. 이십 년을 싸웠어두 김장은 같이 혔어.
  - id: recent
    asked: ["요즘 할머니한테 걱정거리가 있었나요"]
    says: 잠을 통 못 잔댜. 누가 동네 돈을 먹었다구, 군청 가서 다 말한다구 혔어.
  - id: drink
    asked: ["막걸리는 누구랑 마신 걸까요"]
    says: 언니는 혼자선 안 마셔. 기철이는 소주만 먹구 수닐은 술을 못 햐.
  - id: nephew
    asked: ["조카는요?"]
    says: 기철이는 귀가 얇어 그렇지 닭 모가지도 못 비틀어.
  - id: chief
    asked: ["이장님은 어떤 분이에요?"]
    says: 갑수? 요새 태양광 업자랑 붙어 댕기더니 트랙터를 새로 샀더구먼.
