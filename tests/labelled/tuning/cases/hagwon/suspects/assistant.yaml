name: 편서율
archetype: talented-artist
guilty: true
bio: 제갈현 연구실의 수석 조교. 한때 그의 수강생이었다.
knows: [제갈현은 축농증 때문에 냄새를 거의 못 맡았다.]
testimony:
  - id: t1
    asked: ["수업 끝나고 11시까지 어디 있었어?"]
    says: 5층 연구실에서 채점했어요. 10시부터 쭉이요. 6층엔 안 올라갔어요.
    claims: [{where: lab, from: "22:00", to: "23:00"}]
    lie: true
    broken_by: [footage]
    when_broken: 차만 갖다 놓고 바로 내려왔어요.
  - id: t2
    asked: ["선생님이랑은 어떤 사이였어?"]
    says: 재수할 때 공짜로 수업 듣게 해 주신 은인이에요. 그 뒤로 7년을 밑에서 일했어요.
  - id: t3
    asked: ["텀블러는 누가 챙겨?"]
    says: 아침에 제가 도라지차를 타 놔요. 그다음엔 탕비실에 있으니까 아무나 만질 수 있고요.
  - id: t4
    asked: ["USB 안의 문제는 누가 만든 거야?"]
    says: 연구실 공동 작업이에요. 책에는 선생님 이름만 나가요. 원래 다 그래요.
  - id: t5
    asked: ["월급은 제대로 받았어?"]
    says: 230이요. 인세는 없어요. 학자금 대출이 아직 남았어요.
  - id: t6
    asked: ["마지막으로 얘기한 게 언제야?"]
    says: 10시에 현강 끝나고 복도에서요. 해설 오타 고쳐 놓으라고 하셨어요.
  - id: t7
    asked: ["의심 가는 사람?"]
    says: 원장님이요. 선생님 나가면 학원 문 닫아야 하거든요.
  - id: t8
    asked: ["전자담배 피워?"]
    says: 끊었어요. 액상은 지난달에 다 버렸고요.
secrets:
  - id: confession
    fact: 이적에서 버려진 당신이 차에 니코틴을 탔다.
    says: 제 문제 삼천 개는 가져가면서 저는 안 데려간대요. 그래서 넣었어요.
    unlock: {broken: [t1]}
