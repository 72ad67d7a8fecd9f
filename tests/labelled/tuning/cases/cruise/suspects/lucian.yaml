name: Lucian Petrescu
archetype: talented-artist
bio: Gentleman dance host, sixty-one, often seen on Mrs Okerlund's arm.
testimony:
  - {id: movements, asked: ["Account for your evening."], says: "I danced until midnight, escorted Marjorie to the casino, and from half past twelve smoked on the promenade deck. Alone, for an hour, with my shoes off."}
  - {id: friendship, asked: ["Were you and the dead man friends?"], says: "Colleagues in flattery. We shared a cognac on Sundays and trusted each other not at all."}
  - {id: final_sight, asked: ["When was the last time you saw Achterberg alive?"], says: "A quarter to one, through the promenade window. He was walking toward the gallery in a clean shirt with a folder under his arm."}
  - {id: mood, asked: ["Had he seemed different recently?"], says: "Nervous since Lisbon. Head office was sending an auditor to meet the ship, and he said somebody would have to go overboard, professionally speaking."}
  - {id: envelopes, asked: ["Did Desmond ever give you money?"], says: "Small loans between gentlemen. An envelope now and then. The line pays me only in bed and board."}
  - {id: marjorie, asked: ["What is Marjorie to you?"], says: "A dear friend with a heavy left foot. She shouts, but she could not hurt a moth."}
  - {id: past, asked: ["Tell me about yourself."], says: "Ballroom champion of Romania, 1987. Then two wives and a knee."}
  - {id: heard, asked: ["Did you hear anything out on deck?"], says: "A woman's voice through a vent, saying 'my name, my name' over and over. About one. I took it for a lovers' matter."}
secrets:
  - {id: kickback, fact: "Desmond paid you to steer widows to the auction.", cover: "They were loans.", says: "Five percent of whatever my ladies bought. Marjorie must not know.", unlock: {topics: [envelopes], min_suspicion: 40}}
