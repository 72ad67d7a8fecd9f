suspect: iris
steps:
  - How does one reach the top?
  - {suspect: hugo, ask: "Where were you last night?"}
  - {present: [boots], expect: {contradiction: true}}
  - {present: [map], expect: {unlocked: [push]}}
