name: Lady Isabeau de Roos
archetype: wealthy-heir
bio: A widow lodging in the guest house, at law with the abbey over a mill. Sister to the dead man.
testimony:
  - id: t1
    asked: [Why have you come to Fenholm?]
    says: For Saltby mill, which was my husband's and is my dower. These monks have a charter that says otherwise, and the ink is younger than my gloves.
  - id: t2
    asked: [Were you fond of your brother?]
    says: He was given to the Church at seven and I to a husband at thirteen. We hardly knew each other. But he never lied, even as a child, and I find I miss him.
  - id: t3
    asked: [When did you last speak with him?]
    says: In the parlour after Vespers. He promised me justice over the mill, but said he had found a worse fraud that must be dealt with first. He looked ill with it.
  - id: t4
    asked: [Where were you in the night?]
    says: Abed, with my maid Joan across the door. Women are locked out of the cloister at dusk, as you well know.
  - id: t5
    asked: [Do you gain by his death?]
    says: A monk owns nothing to leave. I lose the only honest judge in this house.
  - id: accusation
    asked: [You murdered your brother.]
    says: Say that before my sons, clerk, and see how far your tonsure protects you.
