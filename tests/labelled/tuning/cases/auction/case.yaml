title: Lot Forty-One
language: en
summary: >
  London, 1934. Lucian Thorold, senior partner of Thorold and Quill, auctioneers, was found stabbed in the strongroom at a quarter to eight,
  during the evening view. That afternoon he had withdrawn the star of tomorrow's sale, a Ming vase, without giving a reason.
victim: {name: Lucian Thorold, background: The best eye for porcelain in St James's.}
places:
  - {id: strongroom}
  - {id: saleroom}
  - {id: office}
  - {id: yard}
evidence:
  - {id: dagger, name: Persian dagger, description: "Lot 17, taken from an open case in the saleroom."}
  - {id: vase, name: The Ming vase, description: "Lot 41. A fresh scrape on the foot shows white plaster."}
  - {id: telegram, name: Telegram from New York, description: "Reads: YOUR VASE ALREADY HERE STOP SOLD ME IN MARCH."}
  - {id: key_book, name: Key book, description: Mr Quill signed for the second strongroom key at 7.10., available: false}
solution: {who: quill, proof: [quill.confession]}
