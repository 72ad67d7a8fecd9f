name: Gia Zanardi
archetype: wealthy-heir
bio: Matteo's wife and co-owner. Does the books.
testimony:
  - id: home
    asked: ["Where were you around 12:30?"]
    says: At my sister's in Oak Park. I've been on her couch for a month. We were up till two watching junk.
  - id: us
    asked: ["Were you splitting up?"]
    says: I'd seen a lawyer. There was nobody else. You can't compete with a stove.
  - id: sale
    asked: ["The hotel offer"]
    says: I wanted to sell, he'd rather die. Jesus. We fought about it Thursday, in front of everybody.
  - id: payout
    asked: ["What do you get out of this?"]
    says: His half, a life policy for five hundred thousand, and six hundred thousand in loans. Without him the hotel won't want it.
  - id: matteo
    asked: ["Who was Matteo, as a person?"]
    says: Loud. Generous. He'd call you an idiot and then drive soup to your mother.
  - id: voicemail
    asked: ["When did you last hear from him?"]
    says: A voicemail at ten past twelve. He said to pull all the cellar invoices. I didn't pick up.
  - id: down
    asked: ["How had he been since the review?"]
    says: Not sleeping. He had it taped inside his locker. But he was fighting, he'd never have hurt himself.
  - id: keys
    asked: ["Who's got keys?"]
    says: Me, Noor and Lucien. Chuy uses the lockbox in the mornings.
  - id: who
    asked: ["Can you think of anyone who'd do this?"]
    says: He owed the fish guy and he'd punched a critic. But it takes staff to know about that knob.
