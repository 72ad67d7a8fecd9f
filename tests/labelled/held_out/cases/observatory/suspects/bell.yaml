name: Warren Bell
archetype: wealthy-heir
bio: An auditor sent by the American foundation that pays for the observatory.
knows:
  - Reiss had a widowed sister in Vienna, his only family.
testimony:
  - id: purpose
    asked: [What brings you up here?]
    says: The Harkness Foundation spends two hundred thousand a year on this rock, and I'm to say whether it should stop. I came Monday for one night.
  - id: alibi
    asked: [Where were you when he fell?]
    says: Awake, with a head like a bucket. When the lights quit I groped down to the library and got a match off Miss Valdivia. We sat there till the bell went.
  - id: accounts
    asked: [Anything wrong with the books?]
    says: Three thousand dollars booked as mirror polish. It went on school fees for the local kids. He had nothing of his own to leave, not a dime.
  - id: row
    asked: [I'm told you argued with Reiss.]
    says: Tuesday, sure. I said the word closure and he called me a grocer. I get that everywhere.
  - id: heard
    asked: [Did you notice anything in the night?]
    says: The back door, around twelve-thirty, and again after one. And there was a wet blue parka on the hook that had been dry at supper.
  - id: office
    asked: [What were you doing at his office door?]
    says: Looking for the oxygen bottle, the first time. The second time, receipts. It was locked both times.
