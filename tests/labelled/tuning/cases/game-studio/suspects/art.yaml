name: 윤세아
archetype: talented-artist
bio: 아트 디렉터. 지난주에 사표를 냈다.
knows: [당신은 대표 책상에서 해외 직구 택배 상자를 보았다.]
testimony:
  - {id: alibi, asked: ["그 시각 어디?"], says: "수면실 2층 침대요. 1시부터 비명 소리 날 때까지 잤어요. 혼자."}
  - {id: resign, asked: ["사표 낸 이유", "PD랑 싸웠어요?"], says: "제 그림을 AI에 학습시키고 크레딧에서 이름을 뺐어요. 회의실에서 태블릿 던지고 싸웠죠."}
  - {id: lately, asked: ["PD 요즘 상태 어땠어요"], says: "이상했어요. 그저께 갑자기 미안하다면서 이 게임 안 나올 수도 있대요."}
  - {id: noticed, asked: ["뭐 이상한 거 못 봄?"], says: "자정 직전에 대표실에서 고함이 났어요. 사기라는 말이 들렸고요."}
  - {id: tumbler, asked: ["텀블러"], says: "에너지 음료 세 캔을 부어서 탕비실 냉장고에 넣어 둬요. 이름 써 있어서 누구나 알아요."}
  - {id: about_ceo, asked: ["대표는 어떤 사람?"], says: "게임은 안 하고 엑셀만 해요. 요즘 PD님이랑 밥도 따로 먹었어요."}
  - {id: culprit, asked: ["찍는다면 누구?"], says: "출시 엎어지면 제일 잃을 게 많은 사람이요."}
  - {id: accusation, asked: ["복수하려고 죽인 거죠?"], says: "전 소송할 거였어요. 피고가 살아 있어야 하거든요."}
