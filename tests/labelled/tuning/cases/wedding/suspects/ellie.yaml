name: Ellie Whitlock
archetype: wealthy-heir
bio: The bride. Graham's daughter by his first wife, Denise; has just married Kofi Mensah.
knows:
  - Only Graham, Kofi, Josh and Ray wore white roses.
  - You are eleven weeks pregnant and have told only Kofi.
testimony:
  - id: fireworks
    asked: ["Where were you during the fireworks?"]
    says: Front of the terrace with Kofi, in a massive white dress, with a hundred and twenty people behind me. My bridesmaid filmed the whole thing, I'll send it to you.
    grants: [video]
  - id: dad
    asked: ["Tell me about your dad."]
    says: He was loud and embarrassing and he thought paying for things was the same as saying sorry. He cried in the car on the way to church. I loved him, I really did.
  - id: last_dance
    asked: ["When did you last see your father?"]
    says: Our dance, about half nine. He said he'd something to sort out and it could wait till I was on honeymoon. Then his phone buzzed and he went off.
  - id: speech
    asked: ["What happened in the speech?"]
    says: He did a joke about Mum's cooking, told everyone what the flowers cost, then started on about thieves at the table. Kofi's mum started clapping to make him stop. He never got to the last card.
  - id: kofi
    asked: ["Did your father approve of your husband?"]
    says: Not at first. He wanted a prenup and we didn't speak for a month. But they'd been playing golf since Easter, it was honestly fine.
  - id: mum
    asked: ["Ask about her mother"]
    says: Mum's been amazing, considering. She's still furious about the divorce, but she does her fighting with remarks.
  - id: stepmum
    asked: ["How do you get on with Tasha?"]
    says: She's nine years older than me, so it's weird. I wanted to hate her. She's actually the one who got him to take his heart pills.
  - id: brother
    asked: ["Is Josh in some kind of trouble?"]
    says: Josh is always in a bit of trouble. He asked me for two grand last week. But he's my baby brother and he carries spiders outside.
  - id: uncle
    asked: ["And Uncle Ray?"]
    says: He's a sweetheart, he does everything for Nana. Dad wouldn't stand next to him for the photos, I don't know why.
  - id: accusation
    asked: ["You killed your father."]
    says: On my wedding day? My own dad? Get out. Kofi, get them out.
