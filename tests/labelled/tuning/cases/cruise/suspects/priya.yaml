name: Priya Loudon
archetype: business-partner
guilty: true
bio: Desmond's gallery assistant, on her third contract.
knows:
  - Half the certificates were printed on board.
  - You saw Mrs Okerlund throw a drink at Desmond at the gala.
testimony:
  - id: whereabouts
    asked: ["Where did you go after the gala?"]
    says: Straight down to my cabin on Deck 2. I was in bed by midnight with earplugs in. I don't have a cabin mate this trip.
    claims: [{where: cabin, from: "00:00", to: "02:00"}]
    lie: true
    broken_by: [dress]
    when_broken: Okay, I went back up to do the stock count. I spilled something.
  - {id: boss, asked: ["What was Desmond like to work for?"], says: "Charming from the podium. Off it he counted the paperclips and called me Pippa for a year. I learned a lot, I suppose."}
  - {id: last_seen, asked: ["When did you last see him?"], says: "Half eleven, by the champagne tower. He told me to be in at eight to wrap the sold lots."}
  - {id: spare_card, asked: ["Who has the spare key card?", "Who can get into the storeroom?"], says: "He had one card and the spare lives in the gallery desk. The drawer doesn't lock. Security has a master."}
  - {id: dolphin, asked: ["The dolphin?"], says: "Four kilos of bronze nobody ever bids on. I put it back on the shelf by the door myself after the auction."}
  - {id: commission, asked: ["How were you paid?"], says: "Two percent of sales, through him. He was five months behind, about nine thousand dollars. I'll never see it now."}
  - {id: theory, asked: ["Who do you think killed him?"], says: "An angry customer. People sober up, get on the wifi and find out what they've bought."}
  - {id: okerlund, asked: ["Tell me about Mrs Okerlund."], says: "Our best client. She's been at the desk every morning since Lisbon wanting a refund, and she isn't quiet."}
  - {id: certificates, asked: ["Are the paintings genuine?"], says: "Everything comes with a certificate. I only sign what I'm given."}
secrets:
  - id: confession
    fact: You hit Desmond with the dolphin when he said the forged certificates bore only your signature.
    cover: You were asleep.
    says: He was going to hand me to the police in Miami. My name was on every one. I just picked it up.
    unlock: {broken: [whereabouts]}
