name: Honoria Quill
archetype: talented-artist
bio: The Keeper's unmarried niece and secretary.
knows:
  - You saw your uncle weighing amulets on the letter scales on Friday.
testimony:
  - {id: evening, asked: ["How did you pass the evening, Miss Quill?"], says: "Ladies are not asked to the dinner. I worked on the index in the library until half past ten and took a cab home. I was quite alone."}
  - {id: uncle, asked: ["What manner of man was your uncle?"], says: "A great one, once. He took me in at nine years old and taught me hieroglyphs instead of the piano. He never thanked me for anything, and I was fond of him."}
  - {id: parting, asked: ["When did you see him for the last time?"], says: "At a quarter past nine he put his head in for the key of case fourteen. He told me not to wait up."}
  - {id: spirits, asked: ["Had you remarked any change in him of late?"], says: "He had not slept for a week. He went about the galleries handling things, and said he had been made a fool of by a friend."}
  - {id: book, asked: ["Is this your hand upon the proofs?"], says: "I correct his spelling. His sight was very bad. It is his name on the title page."}
  - {id: will, asked: ["Who benefits under the will?"], says: "I have the house in Gower Street and two hundred a year. The books go to the museum."}
  - {id: sounds, asked: ["Did any sound reach you?"], says: "A chain running, shortly before ten. I supposed Mr Bellandi was working late. I have thought of little else since."}
  - {id: bellandi, asked: ["Mr Bellandi"], says: "He is an artist and an honourable man. He has asked me a question, and my uncle forbade me to answer it."}
  - {id: chairman, asked: ["What is your opinion of Lord Marchbanks?"], says: "He borrows objects to show his guests at weekends. They always come back looking remarkably clean."}
  - {id: ill_will, asked: ["Did anyone bear him ill will?"], says: "Every professor in Germany. But they do their murdering in footnotes."}
secrets:
  - {id: author, fact: "You wrote his last three books.", cover: "You only correct.", says: "Every word since 1889 is mine.", unlock: {topics: [book], evidence: [proofs]}}
