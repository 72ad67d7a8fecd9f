format: 1
title: Nil by Mouth
language: en
summary: >
  Dr Alan Rourke, the consultant on call, was found dead in the on-call room off Ward 9 at 03:40.
  He had been injected with insulin some time between two and three. The ward doors are swipe-only at night.
victim:
  name: Alan Rourke
  background: Consultant surgeon, 58. Brilliant, rude, and about to give evidence at an inquiry into a patient's death.
places:
  - {id: on-call-room, names: [on-call room]}
  - {id: station, names: [nurses' station, desk]}
  - {id: pharmacy, names: [pharmacy, dispensary]}
  - {id: canteen, names: [canteen]}
  - {id: car-park, names: [car park]}
evidence:
  - {id: insulin_pen, name: Empty insulin pen, description: "Found in the sluice room sharps bin, label peeled off."}
  - {id: swipe_log, name: Door swipe log, description: "Dr Nair's card opened the Ward 9 back door at 02:22."}
  - {id: coffee, name: Paper coffee cup, description: "By the bed, half drunk, with a gritty residue."}
  - {id: statement, name: Draft inquiry statement, description: Rourke blames his registrar for the death of Mrs Okafor., available: false}
  - {id: stock_sheet, name: Fridge stock sheet, description: One pen short on Ward 9 since midnight., available: false}
solution: {who: priya, proof: [priya.confession]}
