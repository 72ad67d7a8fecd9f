name: Colin Webb
archetype: former-police-officer
bio: The on-call pharmacist.
knows:
  - Zopiclone tastes bitter, and strong coffee would hide it.
testimony:
  - id: alibi
    asked: [Where were you?]
    says: In the dispensary from midnight, making up an infusion for the baby unit. They phoned me at 2.15 and 2.40, on the landline.
  - id: dose
    asked: [How would insulin kill someone?]
    says: A full pen is three hundred units. Sugar drops, you sweat, you fit, you stop. Under an hour if you're asleep and nobody looks in.
  - id: residue
    asked: [What's in the cup?]
    says: Crushed tablets, by the look. Zopiclone at a guess. I dispensed fourteen to a member of staff last week, and I'll need a warrant to say who.
  - id: rourke
    asked: [Did you get on with Rourke?]
    says: He called me the shopkeeper. I queried his doses and he hung up on me. That was the whole relationship.
  - id: audit
    asked: [What's this about missing morphine?]
    says: A discrepancy of six ampoules in the quarterly audit. It's a clerical matter and nothing to do with tonight.
  - id: theory
    asked: [Who do you think did it?]
    says: Somebody clinical. They picked a drug that hardly shows afterwards, and they knew when he slept.
  - id: accusation
    asked: [You poisoned him.]
    says: If I had, you'd have been told it was a heart attack, and you'd have believed it.
secrets:
  - id: morphine
    fact: You took the morphine for your dying mother.
    says: It was for my mother. The hospice couldn't come until the Monday.
    unlock: {topics: [audit], min_suspicion: 50}
