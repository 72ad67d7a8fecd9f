title: 목포행 완행 열차
language: ko
summary: 1978년 겨울, 서울발 목포행 야간열차 침대칸에서 금은방 주인 맹두칠이 칼에 찔려 죽었다. 열차가 대전에 섰던 자정과 이리에 닿은 새벽 두 시 사이의 일이다.
victim: {name: 맹두칠, background: 종로의 금은방 주인. 돈놀이도 했다.}
places:
  - {id: sleeper, names: [침대칸]}
  - {id: diner, names: [식당차]}
  - {id: coach, names: [삼등칸]}
  - {id: crew, names: [차장실]}
evidence:
  - {id: knife, name: 과도, description: 귤 냄새가 밴 접이식 칼.}
  - {id: bag, name: 빈 가죽 가방, description: 자물쇠는 멀쩡한데 속이 비었다.}
  - {id: telegram, name: 전보, description: "목포 오지 마라 위험, 이라고 적혀 있다."}
  - {id: button, name: 제복 단추, description: 철도청 놋단추. 피가 묻었다., available: false}
solution: {who: conductor, proof: [conductor.confession]}
