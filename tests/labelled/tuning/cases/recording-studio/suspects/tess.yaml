name: Tess Okimoto
archetype: loyal-butler
guilty: true
bio: Cal's house engineer for nine years. Called 911.
testimony:
  - id: alibi
    asked: ["Walk me through your night."]
    says: We wrapped around midnight and I ran backups till twelve thirty. Then I drove to Lupe's, the taco place, and ate in my car. Paid cash, by myself. I was home around two fifteen.
    claims: [{where: diner, from: "00:45", to: "02:00"}]
    lie: true
    broken_by: [door_log]
    when_broken: I came back for my charger. Two minutes, tops.
  - id: cal
    asked: ["What was Cal like to work for?"]
    says: Best ears in town and he knew it. Sixteen-hour days, no raise since 2019. He kept saying next record I'd get a producer credit. Lately he was taking a lot of calls outside and acting weirdly cheerful.
  - id: left_him
    asked: ["Was he alive when you left?"]
    says: Yeah, twelve thirty, at the desk with his shoes off. He had the single on loop and a mezcal going. He said kill the hall lights. That's the last thing he ever said to me.
  - id: morning
    asked: ["You found the body?"]
    says: At seven, when I came to open up. He was in his chair and I thought he was asleep till I saw his neck. The speakers were still humming. I called 911 from the hallway and didn't touch anything.
  - id: drive
    asked: ["Where's the master drive?"]
    says: No idea, it was in the bay when I left. It has the whole album plus every demo, with dates. The cloud copy failed on Tuesday. To a leaker it's worth maybe five figures.
  - id: cable
    asked: ["Recognize this cable?"]
    says: It's Boone's, he's the only one who uses red. It lives on the hook by the amp closet. Lots of people wrap over-under. It's the first thing you learn.
  - id: song
    asked: ["Who wrote Low Tide?"]
    says: The paperwork says Cal. It came out of a demo that was lying around on the server. Juno changed a couple of lines. I just push the faders.
  - id: suspects
    asked: ["Who do you like for this?"]
    says: Boone threw a stool at him Wednesday, so there's that. Juno wanted out of her deal really badly. And Marty, the manager, was into him for a lot of money. Honestly it's a long line.
  - id: accusation
    asked: ["You killed Cal."]
    says: I gave that man my entire twenties. I'm the one who called you. I think I want a lawyer now.
secrets:
  - id: confession
    fact: You wrote Low Tide. You strangled Cal when he took the credit, and kept the drive.
    says: It was about my mom, and he put his name on it. He didn't even turn around.
    unlock: {broken: [alibi], evidence: [split_sheet]}
