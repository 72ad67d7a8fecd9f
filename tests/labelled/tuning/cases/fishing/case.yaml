title: Slack Water
language: en
summary: >
  Magnus Isbister, skipper of the Provider, was taken out of the harbour at Skerravoe at first light with his skull broken.
  He left the inn at ten the night before, in a rising gale. No ferry has come or gone since.
victim: {name: Magnus Isbister, background: Owned the last big boat on the island and most of its fishing quota.}
places:
  - {id: pier, names: [pier, harbour, quay]}
  - {id: inn, names: [inn, pub, bar]}
  - {id: ice-house, names: [ice house]}
  - {id: croft, names: [croft, house, home]}
  - {id: office, names: [harbour office]}
evidence:
  - {id: gaff, name: Boat hook, description: "Found under the ice house steps, newly scrubbed."}
  - {id: watch, name: Magnus's wristwatch, description: Stopped at ten to eleven.}
  - {id: note, name: Note in his oilskin, description: "Pencil, half washed out: 'ice house, after closing. About the Marigold.'"}
  - {id: logbook, name: Coastguard call sheet, description: "Three calls to the harbour office between 22:30 and 23:00, none answered.", available: false}
solution: {who: rennie, why: "Magnus meant to tell who left the harbour light dark when the Marigold was lost.", proof: [rennie.confession]}
