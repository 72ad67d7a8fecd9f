name: Quartermaster Obadiah Mudge
archetype: business-partner
guilty: true
bio: Has charge of the fort's powder and provisions.
testimony:
  - id: station
    asked: ["Where were you when the evening gun was fired?"]
    says: In the storehouse, sir, counting blankets from eight until the alarm. My boy had gone to his supper.
    claims: [{where: stores, from: "20:00", to: "21:15"}]
    lie: true
    broken_by: [key_book]
    when_broken: I mistake the night. I was taking a pipe behind the bakehouse.
  - id: sand
    asked: ["How came there to be sand in the powder?"]
    says: Contractors, sir. They are rogues to a man. I sign for kegs, I do not dig in them.
  - id: commander
    asked: ["What kind of officer was the Major?"]
    says: Strict, sir, and a great reader of lists. The men did not love him.
  - id: parade
    asked: ["When had you last any speech with him?"]
    says: At four, after parade. He desired my books on his table by morning.
  - id: suspicion
    asked: ["Upon whom does your suspicion fall?"]
    says: It is the Lieutenant's pistol, sir, and it is the Lieutenant who walks with the Major's lady.
  - id: farm
    asked: ["How does a quartermaster afford a farm?"]
    says: A legacy from my wife's aunt. It is forty acres, and mostly thistle.
  - id: note
    asked: ["Do you know this handwriting?"]
    says: I do not. It is common ration paper, which any man may come by.
  - id: career
    asked: ["Your name and service?"]
    says: Mudge, sir. Twenty-eight years, and up from the ranks. I left two toes in Flanders.
secrets:
  - id: confession
    fact: You sold the powder to smugglers and shot the Major before he could prove it.
    cover: Your books are true.
    says: He would have hanged me for thirty kegs. I waited for the gun.
    unlock: {broken: [station]}
