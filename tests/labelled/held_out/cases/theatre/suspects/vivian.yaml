name: Vivian Marsh
archetype: talented-artist
bio: Leading lady, and the second of Vale's three ex-wives.
knows:
  - You noticed your jar of cold cream was gone after the interval.
  - Sol always wears a white carnation on opening nights.
testimony:
  - {id: change, asked: ["What were you doing between the acts?"], says: "Being laced into eleven pounds of velvet in the quick-change booth. Pearl, my dresser, had her knee in my back throughout."}
  - {id: fall, asked: ["Describe the moment he fell."], says: "I gave him his cue, he strode further left than he ever had, and the floor simply ate him. The audience applauded. They thought it was an effect."}
  - {id: divorce, asked: ["Why did your marriage end?", "Did you still love him?"], says: "I found him in our pool house with a script girl. Six years, and I've missed him and wanted to brain him every day since."}
  - {id: flowers, asked: ["Who sent the lilies?"], says: "I did. I've sent them for every opening since the divorce, with the same card. He'd have been hurt if I stopped."}
  - {id: alimony, asked: ["Money"], says: "He owed me nineteen thousand in alimony. Dead men are even slower payers, dear."}
  - {id: cream, asked: ["Is this your cold cream on the bolt?"], says: "Everyone uses Pond's. Mine did walk off tonight, and my dressing room is the first door at the head of the stairs."}
  - {id: slap, asked: ["Why did you slap him at the dress rehearsal?"], says: "He ate a raw onion before our kiss. On purpose. It was hardly a capital matter."}
  - {id: boy, asked: ["The understudy?"], says: "Teddy is sweet and mumbles. He follows Conrad about with the oddest hungry look."}
  - {id: producer, asked: ["What about Sol?"], says: "He's been sweating since New Haven. He actually looked ill when the previews began to go well."}
  - {id: hollywood, asked: ["I hear you have had an offer from the pictures and wanted out of the play."], says: "Metro want me in March. Sol wouldn't release me, and I had resigned myself."}
