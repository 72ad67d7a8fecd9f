name: Wendell Skaggs
archetype: loyal-butler
bio: Whiteface clown, billed as Mr Buttons. Used to be Zoltan's catcher.
testimony:
  - {id: t1, asked: ["What were you up to at suppertime?"], says: "Lying in the straw behind the menagerie. Nobody saw me but the camel."}
  - {id: t2, asked: ["How did you get along with Zoltan?"], says: "I caught him for six years. Then he came in late on a double and tore my shoulder out, and told everyone I was drunk. I didn't care for him."}
  - {id: t3, asked: ["Why is there greasepaint on the net stake?"], says: "I trip over that stake twice a day. It's the gag. Land right on my face."}
  - {id: t4, asked: ["Ilona"], says: "She deserved better. That's all I've got to say about her."}
  - {id: t5, asked: ["See anybody near the big top?"], says: "Somebody ducked under the sidewall about half past five, carrying something careful, like soup. All I saw was legs. Shiny boots."}
  - {id: t6, asked: ["Who got to him first?"], says: "Me. I was ten feet off with a bucket of confetti. His neck was broke. The kids thought it was part of the act."}
  - {id: t7, asked: ["What do you make of the boss?"], says: "Tull would sell his mother and bill her as twins. He hates heights, but he started out as a rigger. People forget."}
secrets:
  - {id: drink, fact: "You were drinking in the straw, and you were drunk the day you were hurt.", cover: "You were napping.", says: "I had a pint with me. Had one that other day too.", unlock: {topics: [t1, t2], min_suspicion: 40}}
