title: Lights Out at Loon Hollow
language: en
summary: Maine, 1988. Camp director Gus Pelkey was found under the boathouse dock at morning swim, hit on the head. He died around 11:30 pm, after the last-night bonfire.
victim: {name: Gus Pelkey, background: Ran Camp Loon Hollow for 25 summers.}
places: [{id: boathouse}, {id: infirmary}, {id: office}, {id: island}]
evidence:
  - {id: oar, name: Cracked oar, description: Floating by the dock.}
  - {id: flashlight, name: Flashlight, description: "Marked CABIN 6, left on in the boathouse."}
  - {id: stakes, name: Survey stakes, description: "A bundle with orange ribbons, in Gus's truck."}
  - {id: night_log, name: Infirmary night log, description: "11:25, went to office to use phone. Locked, dark, nobody there.", available: false}
solution: {who: dwight, proof: [dwight.confession]}
