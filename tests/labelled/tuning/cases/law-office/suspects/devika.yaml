name: Devika Rao
archetype: talented-artist
bio: Seventh-year associate, the victim's protégée.
knows:
  - You saw a light under Conrad's door at eight.
testimony:
  - {id: t1, asked: ["Were you working late?", "Where were you that evening?"], says: "In the library until eight fifteen, then the subway home. No one saw me."}
  - {id: t2, asked: ["What was she like?"], says: "Terrifying and honest. She hired me when forty firms wouldn't."}
  - {id: t3, asked: ["When did you last see Miriam?"], says: "Ten to eight, going into the vault with an adding machine."}
  - {id: t4, asked: ["You were passed over for partner."], says: "On Friday, and I yelled at her. She said I'd thank her for keeping my name off the door."}
  - {id: t5, asked: ["What's wrong with the Pruitt file?"], says: "Six hundred thousand in bonds I can't locate. I told Miriam last week."}
  - {id: t6, asked: ["Why was she going to the Law Society?"], says: "You only go there to report a lawyer. She didn't say which."}
  - {id: t7, asked: ["Your view of Achterberg?"], says: "Three ex-wives and a sailboat. I've never seen him open a law book."}
secrets:
  - id: leaving
    fact: You copied the client list for a rival firm.
    says: I was at the copier with the client list. I have an offer elsewhere.
    unlock: {topics: [t1, t4]}
