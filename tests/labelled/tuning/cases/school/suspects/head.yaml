name: Dr Lionel Strang
archetype: business-partner
bio: Headmaster since 1938, a classical scholar. Father of Daphne.
knows:
  - Aldous had asked for ten minutes at the next governors' meeting.
  - You heard someone running in the cloister just before the bell.
testimony:
  - id: whereabouts
    asked: [Where were you last night?, What did you do when the bell rang?]
    says: In my study, composing Sunday's sermon. When the bell went I telephoned the brigade, then telephoned again to put them off. My wife brought cocoa at eleven and stayed.
  - id: bursar
    asked: [What sort of man was Mr Aldous?]
    says: Exact. Since his wife died he had nothing but the ledgers. I cannot say he was loved, but I relied on him entirely.
  - id: letter
    asked: [What was he writing to the governors about?]
    says: He would not tell me. He said on Monday that it would pain me personally, and that he wished to be sure of his figures first.
  - id: finances
    asked: [Is the school in financial difficulty?]
    says: We are forty boys short and the chapel roof is going. But we are not bankrupt, whatever they say in the village. You may have the accounts he was checking; he left them with me.
    grants: [account_book]
  - id: fire_bell
    asked: [Did you order the fire drill?]
    says: Certainly not. Drills are on the first Tuesday, by daylight. Somebody broke the glass in the cloister, and there was no fire.
  - id: fenwick
    asked: [Ask about Fenwick]
    says: Rupert is to marry my daughter. He is no scholar, but the boys would follow him anywhere. I do wonder how he runs that motor car.
  - id: okell
    asked: [Ask about Miss Okell]
    says: The best science teacher we have had. Her papers were unfortunately lost in the post, and Aldous made rather a fuss about it.
  - id: expulsion
    asked: ["Wasn't a boy expelled recently?"]
    says: Pym minor, at half term, for climbing the tower. His father made threats, chiefly legal. They are both now in Kenya.
  - id: enemies
    asked: [Who would want him dead?]
    says: Nobody at Harrowmere. One does not kill a man over the butter ration. I incline to a tramp.
