title: Dry Fork
language: en
summary: >
  Montana, August 1956, the third year of drought. Rancher Orval Ketchum was found at dawn in the stud corral, made to look trampled,
  but the doctor says a branding iron killed him around eleven the night before.
victim: {name: Orval Ketchum, background: Owned the Lazy K and the only good spring in the valley.}
places:
  - {id: corral}
  - {id: bunkhouse}
  - {id: house}
  - {id: spring}
  - {id: town}
evidence:
  - {id: iron, name: Branding iron, description: Pulled out of the horse trough.}
  - {id: fence, name: Cut fence wire, description: From the line between the spring and the Etcheverry place.}
  - {id: lease, name: Oil lease, description: "An offer from Basin Petroleum, with NO written across it."}
  - {id: tally, name: Tally book, description: "Orval's own count. Forty head short, with the foreman's initials circled.", available: false}
  - {id: gas_slip, name: Gas slip, description: "Shows the ranch truck left town at 9:50.", available: false}
solution: {who: burl, proof: [burl.confession]}
