name: 국덕배
archetype: former-police-officer
bio: 뷔페 조리장. 시신을 처음 발견했다.
testimony:
  - {id: where, asked: ["한 시 이후 동선을 말씀해 주세요."], says: "지하 주방에서 갈비탕 사백 그릇 끓였소. 보조 여섯이 봤소."}
  - {id: body, asked: ["어떻게 발견했습니까?"], says: "폐백 음식 들고 올라갔더니 병풍 밑에 발이 보입디다. 바로 119 불렀소."}
  - {id: quarrel, asked: ["대표와 다퉜다면서요?"], says: "아침 열 시에. 남은 음식을 다시 내라길래 국자를 던졌소. 그러고는 못 봤소."}
  - {id: tickets, asked: ["식권 번호가 왜 겹칩니까?"], says: "식권은 예약실에서 찍소. 난 그릇 수만 세오."}
  - {id: fired, asked: ["해고 통보를 받았습니까?"], says: "내 발로 나가는 거요. 다음 달에 국밥집 차리오."}
  - {id: suspect, asked: ["원한 가질 만한 사람은?"], says: "환불 못 받은 신랑 신부가 한 트럭이오."}
  - {id: self, asked: ["본인 소개 부탁합니다."], says: "국덕배, 예순하나. 호텔에서 이십 년, 여기서 오 년."}
