name: 갈상문
archetype: former-police-officer
guilty: true
bio: 호남선을 이십 년 탄 여객 차장.
testimony:
  - {id: t1, asked: ["자정부터 두 시까지 어디 있었소?"], says: "삼등칸에서 검표를 했습니다. 두 시간 내내요.", claims: [{where: coach, from: "00:00", to: "02:00"}], lie: true, broken_by: [button], when_broken: "난방을 보러 침대칸에 한 번 갔습니다."}
  - {id: t2, asked: ["죽은 이를 아시오?"], says: "달마다 타시는 손님입니다. 인사나 하는 정도였지요."}
  - {id: t3, asked: ["시체는 누가 찾았소?"], says: "접니다. 이리 도착을 알리다 커튼 밑으로 피를 봤습니다."}
  - {id: t4, asked: ["침대칸 열쇠는?", "아무나 드나들 수 있소?"], says: "자정 뒤엔 통로 문을 잠급니다. 열쇠는 차장실 벽에 걸어 둡니다."}
  - {id: t5, asked: ["열차가 왜 도중에 섰소?"], says: "논산 못 미쳐 눈 때문에 십 분 섰습니다. 내린 사람은 없습니다."}
  - {id: t6, asked: ["범인이 누구겠소?"], says: "대전에서 탄 쓰리꾼이겠지요. 연말엔 들끓습니다."}
  - {id: t7, asked: ["생전에 끝으로 본 것은?"], says: "대전 떠날 때 담요를 갖다 드렸습니다. 가방을 베고 계셨습니다."}
  - {id: t8, asked: ["빚이 있소?"], says: "박봉이지만 남의 돈은 안 씁니다."}
secrets:
  - {id: confession, fact: "집문서를 잡힌 당신이 맹두칠을 찌르고 가방을 털었다.", cover: "그저 손님이었다.", says: "설 전에 집을 비우라더군요. 애가 넷입니다.", unlock: {broken: [t1], evidence: [button]}}
