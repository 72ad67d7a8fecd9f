format: 1
title: Last Orders at the Startled Ferret
language: en
summary: >
  It's quiz night and somebody has called time on the quizmaster! Barry Stubbs popped down to the cellar in the 9pm interval
  and was found twenty minutes later, brained with the frozen leg of lamb from the meat raffle. Nobody leaves until we have a winner.
victim:
  name: Barry Stubbs
  background: Landlord, quizmaster and self-declared legend, 58.
places:
  - {id: bar, names: [bar]}
  - {id: cellar, names: [cellar]}
  - {id: kitchen, names: [kitchen]}
  - {id: garden, names: [beer garden, smoking area]}
  - {id: carpark, names: [car park]}
evidence:
  - {id: lamb, name: Frozen leg of lamb, description: First prize in the raffle. Now slightly bent.}
  - {id: answers, name: Quiz answer sheet, description: "Team Agatha Quiztie's, with round five filled in before it was asked."}
  - {id: plans, name: Estate agent's brochure, description: The pub as six luxury flats.}
  - {id: vape, name: Mango vape, description: Found behind the barrels.}
  - {id: doorcam, name: Doorbell camera clip, description: "The car park, 9.00 to 9.20. Nobody in it but a fox.", available: false}
solution:
  who: colin
  proof: [colin.confession]
