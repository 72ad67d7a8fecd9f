title: Spoilers
language: en
summary: >
  The Larch Close book club met on Thursday at Maureen Tibbs's house. They broke for cake at nine, and at twenty past
  Maureen was found in her conservatory, hit with a marble bookend. She had just told them she'd written a novel about the street.
victim: {name: Maureen Tibbs, background: Retired headmistress and founder of the club.}
places:
  - {id: conservatory}
  - {id: kitchen}
  - {id: lounge}
  - {id: garden}
evidence:
  - {id: bookend, name: Owl bookend, description: "Marble, one of a pair. Rinsed."}
  - {id: manuscript, name: Maureen's manuscript, description: Titled Close Secrets. Chapter nine is missing.}
  - {id: wine_glass, name: Broken wine glass, description: "On the patio, with coral lipstick."}
  - {id: call_log, name: Surgery call log, description: No out-of-hours calls on Thursday., available: false}
solution: {who: alan, proof: [alan.confession]}
