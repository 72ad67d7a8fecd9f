name: 봉세라
archetype: business-partner
guilty: true
bio: 담당 PD. 고인과 9년째 같은 프로그램을 만든다.
testimony:
  - {id: smoke, asked: ["녹음 코너 나갈 때 어디 있었어요?", "알리바이"], says: "옥상에서 담배 피웠어요. 1시 20분부터 40분까지, 혼자서요.", lie: true, claims: [{where: roof, from: "01:20", to: "01:40"}], broken_by: [cardlog], when_broken: "CD 찾으러 들렀어요. 그땐 아무도 없었어요."}
  - {id: dj, asked: ["류해강 씨랑 일하기 어땠어요?"], says: "마이크 앞에선 천사, 꺼지면 폭군. 그래도 9년이면 가족이죠. 호흡은 잘 맞았어요."}
  - {id: announcement, asked: ["중대 발표가 뭐였죠?"], says: "저도 못 들었어요. 결혼이나 새 앨범이겠죠. 원래 깜짝쇼 좋아했어요."}
  - {id: payola, asked: ["돈 받고 노래 틀어 줬다는 말이 있던데"], says: "선곡은 제 권한이고 십 원도 받은 적 없어요. 감사실도 작년에 문제없다고 했고요."}
  - {id: axed, asked: ["프로그램 폐지설?"], says: "개편 때마다 나오는 소리예요. 청취율이 반 토막 난 건 사실이고요."}
  - {id: final, asked: ["마지막으로 봤을 때 어땠어요?"], says: "1시 20분에 헤드폰 벗고 LP 하나 찾아오겠다며 나갔어요. 콧노래까지 하던데요."}
  - {id: whodunit, asked: ["의심 가는 사람은?"], says: "엽서 보내는 스토커요. 반년째 매주 와요. 그 사람부터 찾으세요."}
  - {id: writer, asked: ["막내 작가 얘기 좀"], says: "이슬이요? 글은 좋은데 속에 쌓아 두는 애예요. 해강 씨한테 제일 많이 깨졌죠."}
  - {id: engineer, asked: ["기술 감독은 어떤 분?"], says: "국 감독님은 기계밖에 몰라요. 해강 씨가 커피 쏟은 뒤로 둘이 말을 안 섞었어요."}
  - {id: manager, asked: ["매니저는요?"], says: "태오 씨는 곧 잘릴 처지였어요. 정산 문제라고 들었어요."}
secrets:
  - {id: confession, fact: 뒷돈 폭로를 막으려 목을 졸랐다., cover: 옥상에 있었다., says: 생방송에서 내 이름을 부르겠다잖아요. 그래서 막았어요., unlock: {broken: [smoke]}}
