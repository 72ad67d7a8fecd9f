name: Malachy Sheehy
archetype: former-police-officer
bio: The biggest bookmaker on the course.
testimony:
  - {id: where, asked: ["Have you an alibi?"], says: "A lovely one. Poker in the Railway Hotel from midnight to six, with two councillors and a Garda superintendent."}
  - {id: exposure, asked: ["What do you lose if the favourite wins?"], says: "Sixty thousand. I laid him at twenties in the autumn. I'd feel it."}
  - {id: bet, asked: ["Did you take this bet from Mossie?"], says: "Yesterday at five, two thousand at three to one. He looked me in the eye and said the horse would be trying. Last I saw of him."}
  - {id: debtors, asked: ["Who owes you money?"], says: "Half the county, and one professional man who ought to know better. Look in the book yourself. I can't help what clients promise.", grants: [ledger]}
  - {id: nobbling, asked: ["Did you try to have the race fixed?"], says: "I bought a jockey a mineral and made a phone call or two about the weather. I never asked for anyone to be hurt."}
  - {id: garrahy, asked: ["Any bad blood between you and Garrahy?"], says: "None on my side. An honest trainer is a nuisance, but you'd miss him."}
  - {id: odds, asked: ["Who's your favourite for the murder?"], says: "Six to four a man who can handle a needle. Tens the jockey. Hundreds the horse."}
secrets:
  - {id: offer, fact: "You offered to clear the vet's debt if the favourite lost.", cover: "You arranged nothing.", says: "I told Devane a beaten favourite would square us. No more than that.", unlock: {evidence: [ledger]}}
