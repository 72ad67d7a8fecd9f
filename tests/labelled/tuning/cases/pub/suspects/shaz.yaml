name: Sharon "Shaz" Stubbs
archetype: wealthy-heir
bio: Landlady and Barry's third wife. Leopard print is a neutral.
knows:
  - You saw Colin holding his hand round a hot coffee at quarter past nine.
  - Barry kept a second phone in the crisp boxes.
testimony:
  - id: alibi
    asked: [Where were you when it happened?]
    says: Behind the bar, babes, with forty people waving tenners at me. I didn't even get a wee.
  - id: marriage
    asked: [Happy marriage?]
    says: Nine years, two of them lovely. He snored, he sulked and he got me a mop for my fiftieth. But he was MY useless lump.
  - id: insurance
    asked: [What do you inherit?, Was he insured?]
    says: The pub, the overdraft and two hundred grand off the Aviva. I only know because I happened to check on Tuesday.
  - id: selling
    asked: [Was Barry selling the pub?]
    says: Over my dead body, I told him. Which, I know. We had a screamer about it Sunday and I threw a scotch egg.
  - id: last_words
    asked: [What was the last thing he said to you?]
    says: Nine on the dot, he says "Guinness has gone, Shaz, and wait till you hear my announcement." And off down the steps. Not even a kiss.
  - id: cctv
    asked: [Any CCTV?]
    says: Inside ones are dummies, he was that tight. There's the doorbell thingy on the car park though. Here, it's on my phone.
    grants: [doorcam]
  - id: marco
    asked: [What's going on with you and the chef?]
    says: Marco is teaching me to make risotto. It takes a lot of stirring. Next question.
  - id: kayleigh
    asked: [Tell me about Kayleigh]
    says: His from the first marriage. Calls me Number Three. Till's always twenty quid light when she's on, but I say nothing.
  - id: colin
    asked: [Tell me about Colin]
    says: Makes a half of bitter last three hours. Thick as mince till last autumn, then suddenly he's Mastermind.
  - id: spain
    asked: ["The tickets to Marbella?"]
    says: Girls' trip. One way is just cheaper.
  - id: suspects
    asked: [Did Barry have enemies?]
    says: He'd barred half the village, the vicar twice. And him from the Red Lion's hated us since the hanging baskets.
secrets:
  - id: affair
    fact: You were leaving Barry for Marco.
    cover: It is only cookery lessons.
    says: Fine! There is no risotto!
    unlock: {topics: [marco, spain]}
