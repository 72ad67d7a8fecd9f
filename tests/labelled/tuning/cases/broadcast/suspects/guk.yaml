name: 국중모
archetype: former-police-officer
bio: 정년을 앞둔 기술 감독.
testimony:
  - {id: console, asked: ["자리 비운 적 있습니까?"], says: "없어. 생방 중엔 콘솔 앞에서 안 일어나. 자정부터 쭉 막내랑 부조에 있었어."}
  - {id: cable, asked: ["케이블 누구 거예요?", "흉기"], says: "노란 테이프면 부조 예비품이야. PD 책상 서랍에 넣어 두는 거."}
  - {id: door, asked: ["자료실엔 아무나 들어가요?"], says: "사원증 찍어야 열려. 외부인은 7층에 오지도 못하고. 기록 뽑아 줄게.", grants: [cardlog]}
  - {id: overheard, asked: ["뭐 들으신 거 없어요?"], says: "광고 나갈 때 마이크가 살아 있었어. 해강이가 오늘 다 말한다니까 봉 PD가 같이 죽자는 거냐더군."}
  - {id: opinion, asked: ["고인을 안 좋아하셨다면서요"], says: "콘솔에 커피 쏟고 내 탓 한 놈이야. 시말서를 내가 썼어. 목소리 하나는 타고났지."}
  - {id: deadair, asked: ["방송 사고가 났다던데요"], says: "1시 46분에 11초 묵음. 비명 듣고 손이 굳었어. 삼십 년에 처음이야."}
