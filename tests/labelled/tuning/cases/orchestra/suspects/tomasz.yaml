name: Tomasz Wielgosz
archetype: wealthy-heir
bio: Assistant conductor, twenty-seven. He conducted the second half in Korda's place.
testimony:
  - id: where
    asked: ["Where were you all evening?"]
    says: From a quarter to seven I was on the stage with the Maestro, checking the seating, for half an hour. The first half I listened from the wings. In the interval I was in the library with Edith, rubbing out pencil marks. She will tell you.
  - id: found
    asked: ["How did you find him?"]
    says: He did not come for the bell, so at five to nine I knocked and went in. He was on the floor by the sofa and had been sick. The cup was still in his hand. I shouted for the first aider and touched nothing.
  - id: stepping_in
    asked: ["Convenient that you were ready to take over, wasn't it?"]
    says: It is the whole of my job to be ready. I bring my tailcoat to every concert, two years now. Mr Gray said the audience must not know, so I conducted the Brahms. Today two agents have telephoned and I feel like a thief.
  - id: teacher
    asked: ["How did he treat you?"]
    says: He called me the Luggage. I fetched his shirts, and he promised me concerts and took them back. But at night he would go through a score with me for four hours, for nothing. I came from Katowice only to learn from him.
  - id: corridor
    asked: ["Did you see anybody near his room?"]
    says: At ten past seven I ran back for his glasses. A man in a dinner jacket was going away round the corner, toward the pass door. The players wear tails, so it was not a player. The room smelled of aftershave.
  - id: think
    asked: ["Who do you think poisoned him?"]
    says: I do not want to harm anyone. Celeste shouted a terrible thing, but she is always shouting. Edith loved him. With Mr Gray he had stopped shaking hands, since about a month.
  - id: accusation
    asked: ["You killed him to get your chance."]
    says: No. I wanted him to be in the hall when it came. What is it worth if he does not hear it?
