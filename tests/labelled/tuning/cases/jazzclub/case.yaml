format: 1
title: Last Set at the Blue Heron
language: en
summary: >
  Kansas City, November 1954. Sal Marchetti, owner of the Blue Heron, was found shot in his back office at two this
  morning, after the last set. The safe stood open and nobody admits to hearing the shot.
victim:
  name: Sal Marchetti
  background: Ran the club twelve years, paid late and held a contract on everybody.
places:
  - {id: office, names: [office, back office]}
  - {id: stage, names: [stage, bandstand]}
  - {id: dressing-room, names: [dressing room]}
  - {id: front-door, names: [front door]}
  - {id: diner, names: [diner, "Ruby's"]}
evidence:
  - id: revolver
    name: Nickel-plated .38
    description: Fished out of the ice bin behind the bar. One round fired.
  - id: tickets
    name: Two train tickets
    description: One way to Chicago, Sunday morning. Found in the dressing room.
  - id: cushion
    name: Scorched cushion
    description: From the office couch, with a hole through it.
  - id: set_list
    name: Set list
    description: Last set, 1:00 to 1:45. A long drum solo is pencilled in at 1:30.
  - id: ledger
    name: Green ledger
    description: The true takings, in Sal's hand. Nineteen thousand dollars more than Morty's books show.
    available: false
solution:
  who: morty
  why: Sal had caught him skimming.
  proof: [morty.confession]
