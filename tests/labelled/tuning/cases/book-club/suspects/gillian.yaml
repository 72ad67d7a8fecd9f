name: Gillian Tibbs
archetype: wealthy-heir
bio: Maureen's younger sister, who has lived in her spare room since a divorce.
knows:
  - Maureen nursed Helen Prewitt in her last week.
testimony:
  - {id: alibi, asked: ["Where were you when it happened?"], says: "Kitchen, then upstairs for my cardigan. I sat on the bed a bit. Nobody saw me."}
  - {id: sister, asked: ["What was it like living with your sister?"], says: "Like being in detention for four years. I did love her."}
  - {id: last_words, asked: ["Last time you spoke?"], says: In the hall at nine. She told me to use the second-best plates.}
  - {id: house, asked: ["Who gets the house?"], says: I do. And the royalties if there are any. I've nothing of my own.}
  - {id: lately, asked: ["Any change in her lately?"], says: Gleeful. A publisher had written. She was typing until all hours.}
  - {id: chapter, asked: ["What's in chapter nine?"], says: She wouldn't let me see. It was called A Merciful Release. It was there at teatime.}
  - {id: doors, asked: ["Could someone have come in from outside?"], says: No. I bolted the gate at seven. The front door was on the latch but you'd pass the kitchen.}
  - {id: enemies, asked: ["Did she have enemies?"], says: "By nine o'clock, the whole room."}
  - {id: shaz, asked: ["And Sharon?"], says: All noise. They both enjoyed that hedge.}
