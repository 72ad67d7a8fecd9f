title: 달그늘재의 마지막 손님
language: ko
summary: 전주의 한옥 여관 달그늘재의 주인 탁순례가 오늘 새벽 여섯 시 뒤뜰 장독대에서 머리를 다쳐 숨진 채 발견되었다. 사망 시각은 어젯밤 열한 시 무렵이고, 대문에는 안쪽에서 빗장이 걸려 있었다.
victim: {name: 탁순례, background: 일흔넷. 시댁 고택을 여관으로 고쳐 삼십 년을 꾸렸다.}
places:
  - {id: jars, names: [장독대, 뒤뜰]}
  - {id: kitchen, names: [부엌]}
  - {id: sarang, names: [사랑채]}
  - {id: annex, names: [별채]}
  - {id: boiler, names: [보일러실]}
evidence:
  - {id: mallet, name: 다듬잇방망이, description: 대청에 있던 한 쌍 중 하나. 우물 옆에 젖은 채 버려져 있었다.}
  - {id: contract, name: 찢어진 매매계약서, description: 달그늘재를 14억에 판다는 내용. 도장은 찍히지 않았다.}
  - {id: shoe, name: 간장 묻은 고무신, description: 사랑채 댓돌 밑에서 나온 남자 고무신 한 짝.}
  - {id: guestbook, name: 숙박부, description: 별채 손님의 이름이 한 번 고쳐 적혀 있다., available: false}
solution: {who: byeongju, proof: [byeongju.confession]}
