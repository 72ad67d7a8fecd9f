name: Fintan Roche
archetype: talented-artist
bio: Stable jockey, taken off the favourite two days ago.
knows:
  - Mrs Prendiville wants to sell the horse to England.
testimony:
  - {id: where, asked: ["What had you up so early?", "Where were you before dawn?"], says: "In the sauna behind the weighing room from four, sweating off three pounds. Not a sinner with me."}
  - {id: sacked, asked: ["Why did he take you off the horse?"], says: "He saw me having a drink with Sheehy and made up his mind I was bought. I told him in front of the whole bar he'd be sorry. Thursday night, and I never saw him after."}
  - {id: guvnor, asked: ["What sort was Mossie?"], says: "Hard and fair, till this week. Took me out of the industrial school at fourteen."}
  - {id: car, asked: ["See or hear anything?"], says: "I stuck my head out for air at twenty past four and there was a Volvo at the back gate, no lights. The vet's. I wrote it on my racecard, I thought a horse was sick.", grants: [gate_note]}
  - {id: bribe, asked: ["Were you offered money to lose?"], says: "Five hundred. I finished the drink and said no. Nobody believes the second part."}
  - {id: bernie, asked: ["You and the daughter?"], says: "Bernie's the real trainer in that yard. I asked her to a dance once and she handed me a fork."}
  - {id: career, asked: ["How long have you been riding?"], says: "Twelve years, ninety winners, both collarbones. I haven't had a potato since 1971."}
