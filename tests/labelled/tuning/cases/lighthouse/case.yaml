title: The Dark Hour on Skerrow
language: en
summary: >
  November 1907. The light on Skerrow Rock went dark for forty minutes after one in the morning, and at two the Principal Keeper,
  Magnus Isbister, was found at the foot of the tower stair with his skull broken. A gale has kept every boat away for three days.
victim:
  name: Magnus Isbister
  background: Principal Keeper for nineteen years, an elder of the kirk, due to retire in the spring.
places:
  - {id: lantern, names: [lantern, lightroom]}
  - {id: cottage, names: [cottage, kitchen]}
  - {id: fog-house, names: [fog house, engine house]}
  - {id: bothy, names: [bothy, bunk]}
  - {id: landing, names: [landing, slip]}
evidence:
  - {id: logbook, name: Station logbook, description: The page for last night has been cut out with a blade.}
  - {id: crank, name: Brass winding crank, description: "Belongs to the lens clockwork. Found in the rain butt, bent."}
  - {id: letter, name: Unposted letter, description: "From Isbister to the Commissioners, begging to report a grave irregularity. It breaks off there."}
  - {id: horn_card, name: Fog engine card, description: The recording drum shows the engine idle from 12.50 to 1.45., available: false}
solution: {who: erlend, proof: [erlend.confession]}
