name: Ambrose Quill
archetype: business-partner
guilty: true
bio: Junior partner. Keeps the firm's books.
testimony:
  - {id: whereabouts, asked: ["Kindly state where you were between seven and eight."], says: "In the saleroom throughout, being agreeable to clients. I never went below.", lie: true, broken_by: [key_book], when_broken: I went down for a moment. He was alive.}
  - {id: partner, asked: ["Were you and Thorold on good terms?"], says: Eighteen years without a cross word. He had the eye and I the arithmetic.}
  - {id: last_sight, asked: ["When was he last seen by you?"], says: "At seven, on the stairs. He nodded."}
  - {id: firm, asked: ["What becomes of his share?"], says: It passes to me under the deed. The firm is perfectly sound.}
  - {id: lot41, asked: ["Why was the vase withdrawn?"], says: A whim. It is entirely genuine.}
  - {id: wire, asked: ["The telegram?"], says: Some American's confusion. I never saw it before.}
  - {id: suspicion, asked: ["Have you formed any suspicion?"], says: Our porter has been in prison. I merely mention it.}
secrets:
  - {id: confession, fact: "You sold the real vase to New York, put a copy in its place, and stabbed Thorold when he found out.", says: He was going to telephone the police. Over a pot., unlock: {broken: [whereabouts]}}
