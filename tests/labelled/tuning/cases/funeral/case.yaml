title: 발인 전야
language: ko
summary: 대구 한 장례식장, 방앗간 부자 염 노인의 삼일장 둘째 날 밤. 상주인 장남 염기태가 새벽 세 시쯤 지하 비상계단에서 떠밀려 숨졌다. 발인이 끝나면 유언장을 열기로 되어 있었다.
victim: {name: 염기태, background: 쉰여덟. 아버지 건물을 관리해 온 맏아들.}
places:
  - {id: hall, names: [빈소]}
  - {id: dining, names: [접객실]}
  - {id: stairs, names: [비상계단, 계단]}
  - {id: restroom, names: [유족 휴게실]}
  - {id: lot, names: [주차장]}
evidence:
  - {id: cashbook, name: 부의록, description: 적힌 액수보다 부의함의 돈이 팔백만 원 적다.}
  - {id: armband, name: 한 줄짜리 완장, description: 고인이 손에 쥐고 있던 삼베 완장. 상주의 것은 두 줄이다.}
  - {id: wreath, name: 이름 없는 근조 화환, description: 리본에 '죗값은 치르고 가시오'라고만 적혀 있다.}
  - {id: receipt, name: 완장 추가 대여 전표, description: 새벽 3시 25분 사위가 서명했다., available: false}
solution: {who: sawi, proof: [sawi.confession]}
