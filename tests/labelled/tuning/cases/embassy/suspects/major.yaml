name: Major Teodor Halm
archetype: former-police-officer
guilty: true
bio: Military attaché.
knows:
  - You know the cipher room combination.
testimony:
  - id: movements
    asked: ["Your position at the time of the shot, Major?"]
    says: Bottom of the garden, supervising the fireworks. Twenty-one forty-five to twenty-two twenty. The Austrian workmen will have seen me, if they were sober. Heard no shot and saw nothing, with that barrage going.
    claims: [{where: garden, from: "21:45", to: "22:20"}]
    lie: true
    broken_by: [photograph]
    when_broken: I stepped indoors for matches. Five minutes.
  - id: merisk
    asked: ["Were you and the Counsellor on good terms?"]
    says: Colleagues. Chess on Thursdays, he generally won. A thorough man who saw traitors in the soup. Never had a cross word. Last saw him in the receiving line at eight.
  - id: pistol
    asked: ["How did the pistol leave the armoury?"]
    says: Six pistols, in a steel cabinet in the basement. I hold one key and there is a spare in the ambassador's desk. All present at Monday's count. It is a nine millimetre, a woman could fire it.
  - id: fireworks
    asked: ["Why were the fireworks early?"]
    says: Weather. I had a forecast of rain from the airfield. I advised, the ambassador decided. Routine.
  - id: funds
    asked: ["Do you have debts?"]
    says: I play a little baccarat at Baden. I was down in the winter and have since paid in full. An aunt died. I gain not one schilling by Merisk.
  - id: others
    asked: ["Who is your suspect?"]
    says: The cipher girl. She has the combination, a foreign lover, and she found him. If there is a leak, it is there. Failing that, ask Madame Dolvane where she left her glove. The ambassador has not the stomach.
  - id: service
    asked: ["What are your duties?"]
    says: I attend manoeuvres and count other people's tanks. Twenty-four years' service, wounded twice. Four years in Vienna. Unmarried.
  - id: accusation
    asked: ["You shot Merisk."]
    says: I have bled for my country. In a better age I would call you out for that. Produce your proof or get out.
secrets:
  - id: confession
    fact: You sold the cables to pay gambling debts and shot Merisk before he could name you.
    cover: You are a loyal officer.
    says: They bought my debts, then they owned me. On Friday he would have had me hanged.
    unlock: {broken: [movements], evidence: [carbon]}
