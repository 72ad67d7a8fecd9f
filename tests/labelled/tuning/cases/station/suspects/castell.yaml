name: Joon Castell
archetype: business-partner
guilty: true
bio: First officer, now acting commander.
testimony:
  - id: t1
    asked: ["Where were you when the lock cycled?"]
    says: On the bridge, standing the night watch, midnight to 04:00. It's a one-person watch. I did not leave the chair until the alarm.
    claims: [{where: bridge, from: "00:00", to: "03:12"}]
    lie: true
    broken_by: [chair_data]
    when_broken: I stepped out to use the head. I didn't log it. That's an infraction, not a crime.
  - id: t2
    asked: ["Who found her?"]
    says: I did. I got to Lock 2 at 03:15, repressurised it and called the doctor. Her sleeve had snagged on a rail, or we would have had no body.
  - id: t3
    asked: ["Describe your working relationship with the commander."]
    says: Professional. She set a high standard and I met it.
  - id: t4
    asked: ["You were passed over for promotion, weren't you?"]
    says: I was considered for Titan Base. She advised that I needed another year. I accepted that, and I take no pleasure in having her job now.
  - id: t5
    asked: ["What numbers did she mean in her message?"]
    says: I can only speculate. Crop yields, perhaps, or Ms Voss's budget. She didn't share her drafts with me.
  - id: t6
    asked: ["Is there a problem with the oxygen reserves?"]
    says: Reserves are nominal, ninety days. I compile that figure myself. We had a minor valve leak in March and it was contained.
  - id: t7
    asked: ["Camera outage"]
    says: They drop out when we cross the radiation belt. I noted it and meant to raise a ticket in the morning.
  - id: t8
    asked: ["Who do you suspect?"]
    says: Tamm has a code, it's his glove, and he drinks. I'm sorry to say it of a crewmate.
  - id: t9
    asked: ["What was the argument at dinner?"]
    says: The commander and Ms Voss differed over funding. Voices were raised. I cleared the mess.
  - id: t10
    asked: ["Do you take sleeping pills?"]
    says: Occasionally, as does anyone on rotating watches. I finished mine days ago.
  - id: t11
    asked: ["Why was the escape pod restocked?"]
    says: Routine. I rotate the rations and air bottles every six months.
secrets:
  - id: confession
    fact: You drugged the commander's tea and put her in the airlock, to hide the oxygen you lost in March.
    cover: The reserves are fine and you respected her.
    says: I left one valve open. One, in fourteen years. She was going to put it in the report, so I brought her her tea.
    unlock: {broken: [t1], evidence: [rx], min_suspicion: 60}
