name: Sharon Okell
archetype: talented-artist
bio: Known as Shaz. Hairdresser, lives next door, comes for the wine.
knows:
  - You saw that Alan's car was empty at ten past nine.
testimony:
  - {id: alibi, asked: ["Where were you at cake time?"], says: "On the patio having a vape. On my tod."}
  - {id: maureen, asked: ["Did you like her?"], says: "Not much, love. She corrected my grammar in my own salon."}
  - {id: hedge, asked: ["The hedge dispute?"], says: She took four foot off my leylandii while I was in Tenerife. We had a screaming match. It's with solicitors.}
  - {id: glass, asked: ["Is this your glass?"], says: My lipstick. I dropped it when Priya screamed.}
  - {id: heard, asked: ["Hear anything from out there?"], says: "Maureen saying 'it's only fiction', then a thud. Blinds were down. I thought it was a plant pot."}
  - {id: book, asked: ["What did she write about you?"], says: I'm the tart in chapter two. Quite flattered.}
  - {id: alan, asked: ["Ask about Alan"], says: Lovely manners. Went grey when she read out the chapter titles.}
  - {id: who, asked: ["Who's your money on?"], says: Whoever's in chapter nine.}
