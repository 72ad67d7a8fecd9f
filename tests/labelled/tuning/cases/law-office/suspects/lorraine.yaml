name: Lorraine Beaupré
archetype: loyal-butler
bio: Miriam's secretary since 1961. Found her.
knows:
  - Miriam drank only hot water and lemon.
testimony:
  - {id: t1, asked: ["How did you spend Monday night?"], says: "Left at five thirty. Choir until nine, with thirty other people."}
  - {id: t2, asked: ["Tell me about finding her."], says: "Eight in the morning. The vault was shut, and she was behind the door with her glasses still on."}
  - {id: t3, asked: ["Was she a good employer?"], says: "Twenty-seven years and she never forgot my birthday. Or a typing error."}
  - {id: t4, asked: ["Did she seem worried?"], says: "All week. She sent for five years of bank statements and kept her door closed."}
  - {id: t5, asked: ["The seal?"], says: "I left it on my desk, right outside the vault. It weighs nine pounds."}
  - {id: t6, asked: ["Who knows the vault combination?"], says: "The two partners and myself. After six you need a pass for the elevator too."}
  - {id: t7, asked: ["Did she have a will of her own?"], says: "I typed it. Ten thousand to me and everything else to Daniel."}
  - {id: t8, asked: ["Ask about the son"], says: "Daniel is a dear boy who only comes when he's broke."}
  - {id: t9, asked: ["Anything unusual in the office?"], says: "The shredder was jammed on Tuesday. And Mr Achterberg's parking stub was in the expenses tray, look at the time.", grants: [parking]}
  - {id: t10, asked: ["Can you think who did it?"], says: "I won't guess. But no stranger could have locked that vault."}
