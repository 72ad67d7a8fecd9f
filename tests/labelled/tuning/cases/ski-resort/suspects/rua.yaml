name: 빈루아
archetype: talented-artist
bio: 스키 강사 이 년 차. 피해자의 부하 직원.
testimony:
  - {id: alibi, asked: ["야간 끝나고 뭐 했어요?"], says: "강사 동기 둘이랑 콘도 지하 노래방이요. 열 시부터 열두 시까지."}
  - {id: boss, asked: ["교장은 어떤 상사였어요?"], says: "완전 꼰대요. 영하 십오 도에 집합시키고."}
  - {id: last, asked: ["마지막 목격은?"], says: "아홉 시 오십 분 리프트 앞이요. 한 번만 타고 온댔어요."}
  - {id: fees, asked: ["강습비 갖고 싸웠다며?"], says: "반을 떼 가잖아요. 어제 단톡방에서 들이받았어요."}
  - {id: flask, asked: ["보온병 누가 줬어요?"], says: "커피는 제가 탔어요. 술은 본인이 늘 넣어요."}
  - {id: wife, asked: ["부인에 대해 알아요?"], says: "시즌 내내 안 오다 오늘 왔어요. 로비에서 분위기 살벌했어요."}
  - {id: chiwon, asked: ["패트롤 대장은?"], says: "말 없고 착해요. 교장쌤이랑은 밥도 같이 안 먹어요."}
