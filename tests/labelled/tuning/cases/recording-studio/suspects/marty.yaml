name: Marty Feldspar
archetype: business-partner
bio: Juno's manager, and a minority partner in the studio.
testimony:
  - id: hotel
    asked: ["Where were you when it happened?"]
    says: At the Hermitage, room 412, from eleven thirty on. I was on a Zoom with the Tokyo distributor till two. Six people were looking at my face. I also ordered a club sandwich.
  - id: job
    asked: ["What's your role here?"]
    says: I've managed Juno for twelve years, at fifteen percent. I also own a fifth of this building. I book, I schmooze, I apologize. Before that I sold T-shirts for Bon Jovi.
  - id: partner
    asked: ["How were things between you and Cal?"]
    says: Like brothers, meaning we screamed. Brilliant man, never picked up a check. I saw him at eleven, on my way out, and we hugged. He was in a terrific mood all month.
  - id: money
    asked: ["Who profits?", "Did you owe him?"]
    says: I borrowed eighty grand from him, and the estate will still want it. His daughter in Portland inherits everything. The album will sell triple now, I'm not going to lie. That's if we find it.
  - id: sale
    asked: ["Was the studio being sold?"]
    says: To a condo developer, four point two million, closing next month. Cal was moving to Portugal. The staff were getting nothing and hadn't been told. I may have let it slip to Tess on Thursday.
  - id: codes
    asked: ["Who can get in after hours?"]
    says: The front is shuttered at ten and the alley door has a keypad. Five of us have our own codes. The cameras are dummies. It all logs to an app on my phone, here, I never look at it.
    grants: [door_log]
  - id: credits
    asked: ["The split sheet?"]
    says: It says who gets the songwriting money. Cal sent it round Thursday with himself down for all of Low Tide. A car company wants that song for half a million. It wasn't torn when I saw it.
  - id: names
    asked: ["Give me a name."]
    says: Not my client, Juno's an angel. The guitar player's a drunk with a grudge and he was right down the hall. The engineer I barely notice. Start with Boone.
  - id: accusation
    asked: ["You had him killed."]
    says: A month before closing? Do you know what probate does to a deal? Talk to my attorney, he's also my cousin.
secrets:
  - id: skimming
    fact: You have been skimming Juno's royalties.
    says: I moved some of her money around. I was going to put it back.
    unlock: {topics: [money, job]}
