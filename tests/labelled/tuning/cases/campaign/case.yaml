title: Margin of Error
language: en
summary: >
  Three days before the Senate election, campaign manager Nolan Prewitt was found dead at his desk in Whitlock headquarters.
  He went into anaphylactic shock between 10 and 11 last night, after the televised debate. His EpiPen was not in his bag.
victim: {name: Nolan Prewitt, background: "Veteran operative with nine wins, two divorces and a famous peanut allergy."}
places:
  - {id: hq, names: [headquarters, office, HQ]}
  - {id: studio, names: [studio, spin room]}
  - {id: hotel, names: [hotel, Marriott]}
  - {id: bus}
evidence:
  - {id: noodles, name: Takeout noodles, description: "Marked NO PEANUT. Peanut oil was poured on after delivery."}
  - {id: memo, name: Draft resignation letter, description: "On Nolan's laptop. It says he cannot be party to what he found in the Q3 filing."}
  - {id: burner, name: Burner phone, description: "From the copy room. It has only ever called the opposing campaign."}
  - {id: parking, name: Garage ticket, description: "Grant's Lexus entered the HQ garage at 9:48 and left at 10:41.", available: false}
solution: {who: grant, proof: [grant.confession]}
