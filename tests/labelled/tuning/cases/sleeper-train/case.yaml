title: The Trieste Sleeper
language: en
summary: >
  February 1931. While the night express stood snowbound below the Semmering, the gem dealer Anatol Reszke was stabbed in berth seven.
  He died between midnight and one, and nobody has left the carriage.
victim:
  name: Anatol Reszke
  background: A dealer in émigrés' jewels, who bought cheaply from the desperate.
places:
  - {id: berth-seven, names: [berth seven]}
  - {id: dining-car, names: [dining car]}
  - {id: corridor, names: [corridor]}
  - {id: pantry, names: [pantry]}
evidence:
  - {id: paper_knife, name: Ivory paper knife, description: "Found under the berth, wiped on the sheet."}
  - {id: jewel_case, name: Empty jewel case, description: "Blue morocco, shaped for a necklace."}
  - {id: telegram, name: Telegram, description: "Handed to Reszke at Vienna. It reads BUYER KNOWS STOP DO NOT TRAVEL."}
  - {id: dining_bill, name: Dining car bill, description: "Lomax paid at 11.40 and the car was then locked.", available: false}
solution: {who: lomax, proof: [lomax.confession]}
