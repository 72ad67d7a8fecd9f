name: Mei Sorensen
archetype: business-partner
bio: Cofounder and CTO. Devin's college friend and, years ago, his girlfriend.
knows:
  - The server room has no camera.
  - You saw Grant corner Devin by the coat rack around eleven.
testimony:
  - {id: t1, asked: ["where were you at 1am"], says: "At my desk, headphones on, fixing an outage. I pushed commits at 12:48 and 1:10. Then I crashed in the nap pod."}
  - {id: t2, asked: ["You and Devin used to date?", "What was your relationship?"], says: "For a year at Purdue. We were better at building stuff. Lately we mostly talked through calendar invites."}
  - {id: t3, asked: ["What happened to your shares?"], says: "I went from forty percent to four in the Series B. He had me sign it the week my dad died. Yes, I was angry."}
  - {id: t4, asked: ["Who has access to the server room?"], says: "Me and Devin, in theory. In practice the guest badges open everything, because nobody ever closed my ticket."}
  - {id: t5, asked: ["Is something wrong with the metrics?"], says: "A lot of our users go to sleep at exactly the same second. I flagged it in March. He said he'd handle it."}
  - {id: t6, asked: ["Last time you saw him"], says: "Twelve thirty. He put a seltzer on my desk and said sorry. Didn't say what for."}
  - {id: t7, asked: ["Grant?"], says: "A vest with a checkbook. His last two funds tanked so he needs this exit more than he lets on."}
  - {id: t8, asked: ["Tobias?"], says: "Good kid, best intern we've had. Somebody should've paid him."}
  - {id: t9, asked: ["What caused the outage?"], says: "Someone ran a giant export on the user table at 12:35. From Devin's account."}
  - {id: t10, asked: ["Are you leaving the company?"], says: "I have an offer in Zurich. Haven't signed. I guess I'm acting CEO now, which is a joke."}
secrets:
  - {id: leak, fact: "You tipped off a journalist about the numbers.", cover: "You have not talked to the press.", says: "I emailed the reporter. Somebody had to.", unlock: {topics: [t5]}}
