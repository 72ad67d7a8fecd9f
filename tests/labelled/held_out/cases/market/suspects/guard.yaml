name: 노상길
archetype: former-police-officer
bio: 시장 야간 경비원. 일흔둘.
testimony:
  - id: rounds
    asked: ["어젯밤 순찰은 어떻게 도셨습니까?", "밤에 어디 계셨어요?"]
    says: 열한 시에 한 바퀴 돌고 그 뒤로는 경비실에 있었습니다. 불 꺼진 점포까지 일지에 다 적어 놨습니다. 보십시오.
    grants: [patrol_log]
  - id: noise
    asked: ["창고 쪽에서 무슨 소리 안 났어요?"]
    says: 자정 전에 쿵쿵 소리가 나기는 했습니다. 냉동기가 낡아서 그런 줄 알았지요. 가 볼 걸 그랬습니다.
  - id: camera
    asked: ["시시티비"]
    says: 정문에 한 대뿐입니다. 창고 골목은 회장님이 돈 든다고 안 달았습니다.
  - id: gates
    asked: ["밤에 외부 사람이 들어올 수 있습니까?"]
    says: 열 시에 동문 서문 다 내립니다. 그 뒤로는 상인들만 쪽문 번호를 누르고 다닙니다.
  - id: fired
    asked: ["해고 통보를 받으셨다고요."]
    says: 이달까지만 나오라 하더군요. 구 년을 일했는데 퇴직금 얘기는 없었습니다. 서운했지요.
secrets:
  - id: asleep
    fact: 당신은 막걸리를 마시고 자정부터 네 시까지 잤다.
    says: 실은 한잔하고 잠이 들었습니다. 두 시 순찰만 돌았어도 살렸을 텐데.
    unlock: {topics: [noise]}
