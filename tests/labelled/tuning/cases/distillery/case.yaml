title: The Angels' Share
language: en
summary: Master distiller Murdo Gillanders was found at seven on Saturday morning at the bottom of an empty washback, suffocated by the gas. He went in at about nine on Friday night, during the bicentenary ceilidh, and the ladder had been pulled up.
victim: {name: Murdo Gillanders, background: "Sixty-eight, master distiller and chief owner of Glen Orrach."}
places: [{id: tun-room}, {id: hall}, {id: still-house}, {id: pier}, {id: warehouse}]
evidence:
  - {id: ladder, name: Aluminium ladder, description: Laid neatly on the tun room floor.}
  - {id: fan_switch, name: Extractor fan switch, description: Turned off and taped over.}
  - {id: sample, name: Sample bottle, description: "In Murdo's pocket, labelled Cask 88 - NOT 1964."}
  - {id: lab_report, name: Laboratory report, description: The spirit in cask 88 was distilled after 1995. Its certificate is signed R. Sayle., available: false}
solution: {who: rupert, proof: [rupert.confession]}
