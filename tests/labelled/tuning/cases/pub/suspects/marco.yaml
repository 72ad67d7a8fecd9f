name: Marco Bellini
archetype: talented-artist
bio: The chef. Claims to be from Naples; sounds more like Dudley.
testimony:
  - id: alibi
    asked: [What were you doing at nine?]
    says: Sixty portions of cheesy chips, on my own, like an animal. I never left the kitchen.
  - id: lamb
    asked: [Did the lamb come from your freezer?]
    says: I took it out at half eight and put it on the raffle table. Three kilos, hard as a brick. Carry that with bare hands and you'd get a freezer burn.
  - id: boss
    asked: [What was Barry like to work for?]
    says: A philistine! He made me microwave a souffle. And he owes me six weeks' wages.
  - id: noise
    asked: [Hear anything?]
    says: The cellar's right under my sink. Ten past nine, a bloke shouts "forty-one weeks!" and there's a thud. I thought it was a barrel.
  - id: hygiene
    asked: [What about the hygiene inspection?]
    says: One star. It was ONE mouse, and he was leaving. Barry said he'd sack me if it got in the paper.
  - id: shaz
    asked: [Are you seeing Shaz?]
    says: Mrs Stubbs is a goddess and my employer. I have no comment, bab. Bella. I said bella.
  - id: italy
    asked: [Are you really Italian?]
    says: In my heart. And I've been twice.
