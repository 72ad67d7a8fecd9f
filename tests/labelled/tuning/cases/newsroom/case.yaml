title: Late Final
language: en
summary: Editor Desmond Garrity was found at his desk at the Courier at 1 am, stabbed with the copy spike. He was killed around midnight, while the presses were running. It is 1974.
victim: {name: Desmond Garrity, background: Editor for sixteen years; a shouter.}
places: [{id: editors-office}, {id: pub}, {id: press-hall}, {id: darkroom}, {id: boardroom}]
evidence:
  - {id: spike, name: Copy spike, description: "Steel, eight inches, wiped clean."}
  - {id: front_page, name: Pulled front page, description: A proof headed COUNCIL FLATS BRIBES that never ran.}
  - {id: darkroom_key, name: Darkroom key, description: On the editor's carpet.}
  - {id: chit, name: Replate chit, description: "Orders a new front page. Timed 12:10, in Norris's handwriting.", available: false}
solution: {who: norris, proof: [norris.confession]}
