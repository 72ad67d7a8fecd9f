title: A Nightcap at Harrowdene
language: en
summary: >
  October 1926. Sir Aldous Fenwick was found dead in his study at a quarter to midnight, an hour after his guests rose from bridge.
  His whisky had been dosed with veronal, and his solicitor was expected in the morning.
victim:
  name: Sir Aldous Fenwick
  background: Made a fortune in army boots and bought Harrowdene with it.
places:
  - {id: study, names: [study]}
  - {id: billiard-room, names: [billiard room]}
  - {id: pantry, names: [pantry]}
  - {id: terrace, names: [terrace]}
  - {id: bedroom, names: [bedroom, upstairs]}
evidence:
  - {id: decanter, name: Whisky decanter, description: "From the study. A white sediment lies at the bottom."}
  - {id: veronal, name: Empty veronal bottle, description: "Prescribed to Lady Fenwick, found in the umbrella stand."}
  - {id: telegram, name: Solicitor's telegram, description: "ARRIVING 10.15 WITH PAPERS AS INSTRUCTED. PELL."}
  - {id: glove, name: Damp evening glove, description: "A lady's, lilac kid, picked up on the terrace steps."}
  - {id: billiard_key, name: Billiard room key, description: "In the butler's pocket all evening; the room was locked for repairs.", available: false}
  - {id: share_letter, name: Letter from Nairobi, description: "States that no Kiboko Coffee Company has ever been registered.", available: false}
solution:
  who: major
  why: Sir Aldous had found out that the coffee shares were a swindle.
  proof: [major.confession]
