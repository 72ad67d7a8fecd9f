name: Bernie Garrahy
archetype: loyal-butler
bio: Mossie's daughter and head groom. She found him.
knows:
  - Bishop's Folly has never kicked anyone and wears no hind shoes overnight.
  - You heard no barking from the yard dog, who goes for strangers.
testimony:
  - {id: where, asked: ["Where did you spend the night?"], says: "In the horsebox in the car park, from eleven until the alarm went. Daddy took the night watch himself."}
  - {id: found, asked: ["Tell me about finding him."], says: "I brought the feed at six. He was in the corner with his cap still on, and the horse standing over him, quiet as a lamb. The door was bolted from outside."}
  - {id: father, asked: ["How were things between you and your father?"], says: "We'd fight about everything and then have tea. He reared me on his own. He'd not hear of a girl holding the licence, though."}
  - {id: last, asked: ["When did you last talk to him?"], says: "Eleven. I left him a flask and a rug. He said tomorrow we'd be somebody."}
  - {id: worried, asked: ["Was he worried about something?"], says: "All week. A man rang twice offering money to stop the horse. That's why he was sleeping in the straw."}
  - {id: yard, asked: ["Who gets the yard now?"], says: "Me, and the mortgage with it. He'd borrowed the last two thousand for that bet."}
  - {id: horse, asked: ["The horse"], says: "He's grand, he ate up. Nobody got at him. He'd never kick Daddy, and he'll run today if I've to ride him myself."}
  - {id: jockey, asked: ["What about Fintan?"], says: "He's a good rider and an eejit. Daddy would have had him back by Easter."}
  - {id: blame, asked: ["Who do you blame?"], says: "Someone the dog knows. She never opened her mouth all night."}
