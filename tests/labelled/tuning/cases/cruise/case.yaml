title: Formal Night
language: en
summary: >
  Desmond Achterberg, the art auctioneer aboard the Coral Empress, was found dead in the Deck 5 gallery storeroom at six this morning, two days out of Madeira.
  He was struck on the head at about one, after the captain's gala.
victim: {name: Desmond Achterberg, background: "Sold pictures to tipsy passengers for fourteen seasons."}
places:
  - {id: storeroom, names: [storeroom, gallery]}
  - {id: casino}
  - {id: cabin, names: [cabin, suite]}
  - {id: laundry}
  - {id: bridge}
evidence:
  - {id: dolphin, name: Bronze dolphin, description: "Lot 31 in the auction. Wiped, but there is blood under the fin."}
  - {id: invoice, name: Torn invoice, description: "Eighty-four thousand dollars for a Chagall lithograph, made out to Suite 1102."}
  - {id: door_log, name: Key card log, description: "The storeroom was opened at 00:52 with the gallery's spare card."}
  - {id: dress, name: Stained green gown, description: "Sent for express cleaning at two in the morning from Priya's cabin.", available: false}
solution: {who: priya, proof: [priya.confession]}
