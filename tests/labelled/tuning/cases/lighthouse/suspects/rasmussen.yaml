name: Captain Tor Rasmussen
archetype: former-police-officer
bio: Master of a Norwegian timber schooner wrecked on the reef nine days ago. Waiting for the relief boat.
knows:
  - You saw a man in a keeper's cap cross the yard toward the tower before one.
testimony:
  - id: walking
    asked: ["And where were you, Captain?"]
    says: Down at the landing from half past twelve, in the lee of the crane, with my pipe. I do not sleep since the wreck. Nobody was with me. I came up when the woman rang the bell.
  - id: wreck
    asked: ["What brings you to this rock?", "Tell me about the wreck."]
    says: I was master of the Solveig, Arendal to Leith with pit props. We struck on the fourth, and five men drowned, my brother one of them. My papers went down with her. I say the light was burning low that night, like a lamp on watered oil.
  - id: keeper
    asked: ["How did you get on with Isbister?"]
    says: I never met him before he pulled me from the surf on a rope. I cursed him for his poor light, before everybody, at the table. He did not answer back. Yesterday after supper, the last time I saw him, he shook my hand and said that I might be right.
  - id: saw
    asked: ["See anyone about?"]
    says: One man, a little before one, going from the fog house to the tower. He had a keeper's cap and oilskin and carried no lantern. The face I could not see. Ten minutes after, the light went out.
  - id: opinion
    asked: ["Who would you put in irons?"]
    says: The mate, Mouat. I have sailed with stewards who sold the stores, and they have that same look. The boy is only a boy. The wife is sad, but she was sad before.
  - id: accusation
    asked: ["You killed him for your drowned crew."]
    says: The first night I could have, yes. But a man does not kill the one who held the rope. And no seaman puts out a light, never.
