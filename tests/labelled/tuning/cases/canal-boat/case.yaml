title: Below Tapper's Lock
language: en
summary: Enoch Spragg, master of the narrowboat Patience, was drawn out of Tapper's Lock at dawn with his skull broken. The boat had tied up there at dusk, and he went in at about ten at night. The year is 1891.
victim: {name: Enoch Spragg, background: "Owned his own boat and horse; carried coal and, some say, other things."}
places: [{id: lock}, {id: cabin}, {id: stable}, {id: cottage}, {id: inn}]
evidence:
  - {id: windlass, name: Iron windlass, description: "Found in the nettles, with hair on it. Stamped with the canal company's mark."}
  - {id: toll_book, name: Toll book, description: The Patience is entered at twenty tons every trip.}
  - {id: shawl, name: Wet shawl, description: "Keziah's, hung on the cabin chimney."}
  - {id: tally, name: Enoch's tally, description: "Five shillings a trip paid to O.C. The last line reads NO MORE, TEN O'CLOCK, TELL HIM.", available: false}
solution: {who: obadiah, proof: [obadiah.confession]}
