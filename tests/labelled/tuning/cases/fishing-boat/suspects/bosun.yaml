name: 팽상도
archetype: former-police-officer
bio: 갑판장. 이 배를 십이 년 탔다.
knows:
  - 밤사이 다가온 배는 없었다.
testimony:
  - {id: alibi, asked: ["그 시간에 뭐 하고 있었습니까"], says: 한 시부터 선실서 잤소. 끝동 영감이 옆에 있었고.}
  - {id: captain, asked: ["선장은 어떤 인간이었소?"], says: 게 자리는 귀신인데 사람을 개 부리듯 했소.}
  - {id: body, asked: ["누가 발견했습니까?"], says: 내가. 다섯 시에 어창 뚜껑 여니 얼음 위에 엎어져 있데.}
  - {id: drowned, asked: ["삼 년 전 사고 얘기 좀 합시다."], says: 내 동생 상구요. 줄에 감겨 빠졌는데 선장은 그물부터 올렸소.}
  - {id: wrench, asked: ["스패너 빌려 갔다면서?"], says: 그날 저녁에 기관장 손에 돌려줬소.}
  - {id: radio, asked: ["무전기는?"], says: 신고하러 올라가니 벌써 잘려 있었소. 한 시엔 멀쩡했는데.}
  - {id: wages, asked: ["못 받은 돈 있습니까"], says: 넉 달 치 구백. 배 감척하면 준다 캤소.}
  - {id: last_seen, asked: ["끝으로 본 건 언제요"], says: 한 시에 키 넘겨줄 때. 기름 전표를 보면서 욕을 하고 있었소.}
  - {id: crabs, asked: ["암게 잡았소?"], says: 선장이 시켜서 몇 상자 했소. 이 일하곤 상관없소.}
  - {id: engineer, asked: ["기관장은 어떻소?"], says: 월급은 같이 밀렸는데 혼자 새 차를 뽑았더만.}
