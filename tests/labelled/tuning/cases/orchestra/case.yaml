title: Unfinished
language: en
summary: >
  Vienna-trained conductor Anselm Korda failed to return after the interval of last night's concert by the Northmoor Philharmonic.
  He was found dead in his dressing room at 8.55, poisoned by heart drops in his flask of tea. He was to announce changes to the orchestra this morning.
victim: {name: Anselm Korda, background: "Chief conductor for twelve seasons. Seventy-one, brilliant and feared."}
places:
  - {id: dressing-room, names: [dressing room]}
  - {id: stage, names: [stage, platform]}
  - {id: library, names: [library]}
  - {id: band-room, names: [band room, green room]}
  - {id: foyer, names: [foyer]}
evidence:
  - {id: flask, name: Steel flask, description: "Korda's lemon tea, heavily dosed with digitalis."}
  - {id: list, name: Pencilled list, description: "Six players' names in Korda's writing, two crossed out."}
  - {id: baton, name: Snapped baton, description: Found in the corridor bin.}
  - {id: guest_sheet, name: Sponsors' sign-in sheet, description: The chief executive signed in at 7.25 and not at seven., available: false}
solution: {who: piers, proof: [piers.confession]}
