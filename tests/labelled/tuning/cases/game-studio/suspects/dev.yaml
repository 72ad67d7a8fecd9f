name: 추민재
archetype: loyal-butler
bio: 서버 팀장. 3주째 회사에서 먹고 잔다.
knows: [모션캡처실 CCTV는 보안 때문에 원래 꺼 둔다.]
testimony:
  - {id: alibi, asked: ["2시에 뭐 했음?"], says: "서버실에서 장애 잡았어요. 1시 10분에 터져서 3시 복구. 클라우드 업체랑 계속 통화 중이었고요."}
  - {id: outage, asked: ["서버 왜 터졌어요?"], says: "누가 라이브 DB 설정을 직접 건드렸어요. 롤백하느라 죽는 줄."}
  - {id: rates, asked: ["뽑기 확률 조작 있었어요?"], says: "1%가 0.1%로 바뀌어 있었어요. 대표님 계정으로요. PD님한테 보고했고, 로그 드릴게요.", grants: [commit]}
  - {id: pd, asked: ["PD는 어떤 상사?"], says: "악마요. 근데 유저 속이는 건 절대 못 참는 악마."}
  - {id: last_seen, asked: ["PD 마지막 목격"], says: "12시 반에 제 자리 왔다 갔어요. 모캡실에서 글 좀 쓴다고."}
  - {id: options, asked: ["스톡옵션이나 돈 문제 있어요?"], says: "0.5% 있는데 출시 망하면 휴지예요. 야근 수당은 포괄이라 0원."}
  - {id: job_offer, asked: ["이직 준비한다면서요"], says: "면접 한 번 봤어요. 판교에서 안 그런 사람도 있나."}
  - {id: accusation, asked: ["네가 범인이지"], says: "사람 죽일 시간 있으면 잤어요."}
