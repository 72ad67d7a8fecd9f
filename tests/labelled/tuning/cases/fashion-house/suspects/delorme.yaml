name: Gaspard Delorme
archetype: business-partner
bio: The financier who owns half of the house and manages its perfume business.
testimony:
- id: evening
  asked:
  - "How did you pass yesterday evening?"
  says: At the Opéra, in my box, for Faust. I arrived at eight and stayed to the final curtain, near midnight. My wife had
    a migraine, so I was alone. Afterwards I walked home to the avenue Foch.
  claims:
  - where: opera
    from: "20:00"
    to: "23:55"
  lie: true
  broken_by:
  - stub
  when_broken: I left at the interval to call on a lady. I shall not name her.
- id: partner
  asked:
  - "Describe your relations with Vasseur."
  says: I found him in 1934 making hats in a cellar. For twenty-three years he spent and I paid. He was vain, generous and
    impossible, and we quarrelled every season about the price of silk. I was as fond of him as one can be of an expense.
- id: last
  asked:
  - "Your last meeting with him?"
  says: At six yesterday in the salon, for the rehearsal. We discussed where to seat the American buyers. He seemed tired
    but serene. I shook his hand at seven and went to dress.
- id: finances
  asked:
  - "Who profits by his death?"
  - "Tell me about the perfume contract."
  says: The dresses lose money and the perfume makes it. An American firm signs on Friday, two hundred million francs for
    the name. Under our articles the name passes to the surviving partner. His apartment and pictures go wherever his will
    says.
- id: announcement
  asked:
  - "What was he going to announce?"
  says: I know of no announcement. He threatened to retire every spring, like a tenor. The press would have had champagne
    and a few words on hemlines.
- id: keys
  asked:
  - "Who has keys to the building?"
  says: The front is locked at nine and the concierge sits behind it. There are three keys to the back stairs. Aurèle had
    one, Madame Roux another, and mine is in a drawer somewhere. I have not used it in years.
- id: suspects
  asked:
  - "Whom should I be looking at?"
  says: It is a crime of passion, surely. The mannequin, Ilka, had just been thrown over for a girl of eighteen. Young Séverin
    believes himself a genius and may be selling our designs to New York. And they were the première's shears, though I cannot
    picture old Roux doing it.
- id: accusation
  asked:
  - "You killed your partner."
  says: One does not slaughter the goose, Commissaire. I dine with your Prefect on Thursday. I advise you to have apologised
    by then.
guilty: true
secrets:
- id: confession
  fact: You stabbed Vasseur to stop him withdrawing his name.
  cover: You knew of no announcement.
  says: He would have burned two hundred million for his pride. The shears were on the table.
  unlock:
    broken:
    - evening
    evidence:
    - draft
