name: Edmund Lisle
archetype: talented-artist
bio: Private secretary to Sir Aldous. A clergyman's son who writes verse.
knows:
  - Sir Aldous took one large whisky at eleven every night.
testimony:
  - id: evening
    asked: ["Where were you at eleven?"]
    says: Typing the memoirs in the little office, and then I took some air. I'm afraid I didn't look at the clock.
  - id: dismissal
    asked: ["Is it true you had been dismissed?"]
    says: On Monday, with a month's wages. He found a sonnet in the blotter and thought I had been wasting his time.
  - id: post
    asked: ["Had he received any unusual letters?"]
    says: One on Thursday, from Nairobi. He read it twice and went quite purple. I filed it; here.
    grants: [share_letter]
  - id: wire
    asked: ["What papers was the solicitor bringing?"]
    says: I wired to Mr Pell myself. Everyone assumes it was a new will, but Sir Aldous asked for the form of an affidavit.
  - id: miss_fenwick
    asked: ["Ask about Cecily"]
    says: Miss Fenwick has always been most kind. She has a real gift for colour. I can't think why you should ask me.
