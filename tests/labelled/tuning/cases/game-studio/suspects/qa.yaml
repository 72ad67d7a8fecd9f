name: 길하람
archetype: wealthy-heir
bio: 계약직 QA 테스터. 최초 발견자.
testimony:
  - {id: intro, asked: ["자기소개 좀"], says: "QA 8개월 차 길하람입니다. 하루 종일 벽에 부딪혀 보면서 버그 찾는 일 해요."}
  - {id: alibi, asked: ["밤새 어디 있었어요"], says: "제 자리에서 결제 테스트요. 2시쯤 편의점 20분 다녀왔고 영수증 있어요."}
  - {id: body, asked: ["발견 당시 상황"], says: "4시에 빌드 승인 받으러 갔는데 매트 위에 쓰러져 계셨어요. 토한 자국이 있고 노트북은 없었어요. 119는 제가 불렀어요."}
  - {id: leak, asked: ["빌드 유출 사건 알아요?"], says: "커뮤니티에 영상 올라간 거요? 저 아니에요. 워터마크도 지워져 있었다던데요."}
  - {id: relation, asked: ["PD가 잘해 줬어요?"], says: "이름도 모르시는 줄 알았는데 정규직 시켜 준다고 하셨어요. 이제 끝났죠."}
  - {id: coworkers, asked: ["다른 직원들은 어때요"], says: "민재 팀장님은 좀비고 세아 님은 무섭지만 간식 주세요. 대표님은 인사 안 받아요."}
  - {id: accusation, asked: ["신고한 척하고 네가 한 거 아냐?"], says: "아니에요, 저 심폐소생술까지 했단 말이에요."}
secrets:
  - {id: leaker, fact: 유출 영상을 올린 것은 당신이다., cover: 모른다고 한다., says: 자랑하고 싶어서 올렸어요., unlock: {topics: [leak], min_suspicion: 40}}
