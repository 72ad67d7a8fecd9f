name: Lorna Devereaux
archetype: talented-artist
bio: The Heron's singer. Sal's girl, or so he told people.
knows:
  - You saw Morty's hat on the hook in the back hall at half past one.
  - Sal kept his .38 in the top drawer of his desk.
testimony:
  - id: alibi
    asked: ["Where were you when Sal was shot?"]
    says: I sang till one twenty-five, then I went to my dressing room and took off my shoes. Just me and a glass of gin, honey, until Hal started hollering.
  - id: sal
    asked: ["What was Sal to you?", "Did you love him?"]
    says: He found me in a Joplin roadhouse and bought me a dress. Four years I've been paying for that dress. Love never came into it.
  - id: last_saw
    asked: ["When did you last see him alive?"]
    says: Ten to one, in the back hall. He told me to smile more and said he had a rat to see to before he went home.
  - id: glasses
    asked: ["Why were you wearing dark glasses on Tuesday?"]
    says: I walked into a door. The door wore a pinkie ring and it wasn't the first time.
  - id: tickets
    asked: ["The train tickets?"]
    says: They're mine. One for me and one for my gowns. A girl can visit her sister in Chicago, can't she?
  - id: contract
    asked: ["Tell me about the record man and your contract."]
    says: Mr. Lasker of Comet Records heard me Monday and offered me six sides. Sal had my name on paper till 1961, and he had Lasker put out on the sidewalk.
  - id: dex
    asked: ["Ask about Dex"]
    says: Dex writes my arrangements. He's the only man in this joint who ever knocked before coming in.
  - id: package
    asked: ["Did Sal give you anything to keep for him?", "Know anything about a second set of books?"]
    says: Wednesday he stuck a green ledger in my hatbox and told me to forget it. Here. I never was much for reading.
    grants: [ledger]
  - id: who
    asked: ["Who wanted him dead?"]
    says: Get the phone book and start at A. But lately it was his own family he was cursing.
secrets:
  - id: elope
    fact: You and Dex were going to run off to Chicago together on Sunday.
    says: The other ticket was for Dex. We were going to be gone before Sal woke up.
    unlock: {evidence: [tickets], topics: [dex]}
