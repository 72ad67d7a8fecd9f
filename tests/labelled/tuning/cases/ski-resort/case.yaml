title: 마지막 리프트
language: ko
summary: 설악 은령리조트의 스키학교장 함대건이 야간 영업이 끝난 뒤 상급 슬로프 아래에서 죽은 채 발견됐다. 밤 열 시 반쯤 폐쇄된 코스에서 추락했고 안전망 줄이 잘려 있었다.
victim: {name: 함대건, background: 마흔여섯. 국가대표 출신 스키학교장.}
places:
  - {id: summit, names: [정상]}
  - {id: slope, names: [슬로프]}
  - {id: rental, names: [렌탈숍]}
  - {id: condo, names: [콘도]}
  - {id: patrol-room, names: [패트롤실]}
evidence:
  - {id: net, name: 잘린 안전망, description: 고정 줄 세 가닥이 칼로 끊겼다.}
  - {id: binding, name: 풀린 바인딩, description: 피해자 스키의 이탈 수치가 최저로 맞춰져 있다.}
  - {id: flask, name: 보온병, description: 커피에 위스키가 섞여 있다.}
  - {id: gps, name: 스노모빌 운행 기록, description: 패트롤 1호기가 열 시에 상급 코스에 십오 분 서 있었다., available: false}
solution: {who: chiwon, proof: [chiwon.confession]}
