name: Cathal Devane
archetype: business-partner
guilty: true
bio: The racecourse vet.
testimony:
  - id: where
    asked: ["Half four this morning. Where were you?"]
    says: Out at Doyle's farm with a calving, three till after five. Doyle's away, I let myself in.
    claims: [{where: farm, from: "03:00", to: "05:15"}]
    lie: true
    broken_by: [gate_note]
    when_broken: I stopped by for a clean coat. I never went near the box.
  - {id: wound, asked: ["Could the horse have done it?", "What killed him?"], says: "I'd have sworn it was a kick. Shoe mark over the left ear, dead at once. That mallet could be a child's toy."}
  - {id: dope, asked: ["Is this syringe yours?"], says: "Common make. It's ACP, it'd slow a horse ten lengths. My bag's left in an open car all day."}
  - {id: mossie, asked: ["You knew Garrahy long?"], says: "We were at the Brothers together. Stubborn, honest, never paid a bill on time."}
  - {id: last, asked: ["Last see him?"], says: "Evening inspection, seven o'clock. I passed the horse fit and he said goodnight."}
  - {id: punting, asked: ["Do you bet? Any debts?"], says: "Officials aren't allowed. A pound on the National, like the nuns."}
  - {id: who, asked: ["Who'd do it?"], says: "Follow the money. Sheehy the bookmaker stood to be cleaned out."}
secrets:
  - {id: confession, fact: "Mossie caught you about to dope the horse and you killed him.", cover: "You never bet.", says: "I brought the mallet in case he was there. God forgive me, he was.", unlock: {broken: [where], evidence: [ledger]}}
