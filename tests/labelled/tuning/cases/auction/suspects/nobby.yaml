name: Nobby Tranter
archetype: loyal-butler
bio: Head porter. An old soldier with a prison record.
knows:
  - You carried a crate to the Southampton train for Mr Quill in March.
testimony:
  - {id: whereabouts, asked: ["Where'd you get to this evening?"], says: In the yard unloading a van till twenty to eight. Driver'll tell you.}
  - {id: discovery, asked: ["Describe finding him."], says: Went down to lock up. Door ajar and him across the table with the knife in his back. Never touched him.}
  - {id: keys, asked: ["Who has keys to the strongroom?"], says: Guv'nor had one. Other's signed for in the book. Have a look., grants: [key_book]}
  - {id: record, asked: ["What were you in prison for?"], says: "Housebreaking, 1921. Straight ever since."}
  - {id: guvnor, asked: ["What did you think of Mr Thorold?"], says: A gent. Took me on when nobody would.}
  - {id: knife, asked: ["The dagger?"], says: Lot 17. In its case at half six and gone at quarter past seven. Anyone could have had it.}
  - {id: who, asked: ["Who did for him?"], says: Someone he'd turn his back on.}
  - {id: quill, asked: ["What about Mr Quill?"], says: Follows the horses. They don't follow him.}
