name: Nils Lindqvist
archetype: wealthy-heir
bio: Greta's only son, 26. Dropped off the national team and now runs the rental counter.
testimony:
  - id: alibi
    asked: [Where were you at midnight?]
    says: In the lounge, by the fire, working on a bottle of schnapps. Ms. Tate was there for some of it. I woke up on the couch.
  - id: mother
    asked: [Tell me about your mother.]
    says: She put a stopwatch on me when I was three. Everybody else got the legend. I got the coach.
  - id: dinner
    asked: [What was the fight at dinner about?]
    says: I said sell, she said never. She said I'd quit everything I ever started. I broke a glass and walked out, and that's the last time I saw her.
  - id: inherit
    asked: [Who gets the lodge?]
    says: Me, unless she changed something. And yes, I'll sell. I owe thirty thousand to some people in Reno.
  - id: pole
    asked: ["Pole 14?"]
    says: It wasn't rented to anyone. The basket was cracked so I put it in the patrol's repair bin Thursday.
  - id: medal
    asked: [Where is her Olympic medal?]
    says: Out being cleaned, I think. It's usually over the fireplace. Why ask me?
  - id: father
    asked: [What about your father?]
    says: Went back to Sweden in '70. He sends a card with a horse on it.
  - id: doctor
    asked: [What do you know about Dr. Weiss?]
    says: He's been in love with her for twenty years and never paid for a room. Lately she couldn't get down the stairs till he'd been by.
secrets:
  - id: pawned
    fact: You pawned the medal.
    cover: It is being cleaned.
    says: I hocked it in Denver. Six hundred bucks. She never even mentioned it.
    unlock: {topics: [medal, inherit]}
