name: 어경환
archetype: talented-artist
guilty: true
bio: 청람사의 간판 소설가. 『겨울 나루』로 문학상을 받았다.
testimony:
  - id: t1
    asked: ["선생은 어젯밤 열 시에 어디 계셨소?"]
    says: 피맛골 대폿집에서 통금 직전까지 혼자 마셨소.
    claims: [{where: tavern, from: "20:00", to: "23:30"}]
    lie: true
    broken_by: [diary]
    when_broken: 들르기는 했소. 문 앞에서 돌아섰을 뿐이오.
  - {id: t2, asked: ["독고 사장과의 인연"], says: 무명이던 나를 건져 준 이요. 십 년을 형제처럼 지냈소.}
  - {id: t3, asked: ["고인을 최후로 만난 것이 언제요?"], says: 사흘 전 학림다방에서요. 재판 찍을 이야기를 했소.}
  - {id: t4, asked: ["교정쇄의 이름에 왜 줄이 그어져 있소?"], says: 활자가 깨졌던 게지. 교정이란 본디 붉은 줄투성이요.}
  - {id: t5, asked: ["『겨울 나루』를 남이 썼다는 말이 있소."], says: 시기하는 자들의 헛소리요. 한 자 한 자 내 피로 썼소.}
  - {id: t6, asked: ["인세는?"], says: 제때 받은 적이 없소. 허나 문사가 돈을 따지겠소.}
  - {id: t7, asked: ["누구의 소행이라 보시오?"], says: 돈 떼인 인쇄소 방 씨를 알아보시오. 죽인다고 떠들고 다녔으니.}
  - {id: t8, asked: ["커피를 드시오?"], says: 위가 나빠 입에도 안 대오. 그 잔은 나와 상관없소.}
secrets:
  - id: confession
    fact: 죽은 벗의 원고를 훔친 사실을 사장이 밝히려 하자 당신은 커피에 독을 탔다.
    says: 내 이름을 지우겠다고 했소. 그 이름이 내 전부인데. 내가 탔소.
    unlock: {broken: [t1], evidence: [proofs]}
