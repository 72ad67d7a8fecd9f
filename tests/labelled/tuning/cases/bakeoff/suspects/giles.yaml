name: Giles Plumtree
archetype: wealthy-heir
bio: Marjorie's nephew, down from London for the weekend.
testimony:
  - id: alibi
    asked: [Where were you at lunchtime?]
    says: Wandering round the green hunting for a phone signal. Got my bookmaker at half one, for twenty painful minutes.
  - id: inheritance
    asked: ["You get the cottage, don't you?", "Are you in debt?"]
    says: I do, and not a moment too soon, as I'm sixty grand down on a gin business. That sounded worse out loud.
  - id: aunt
    asked: [Were you close to your aunt?]
    says: She had me every school holidays and I was petrified. Odd thing, I never once saw her cook. We lived on toast until Fenella came.
  - id: developer
    asked: [Who was the man in the suit?]
    says: Chap from Larchmont Homes. You could get four executive houses on that orchard. It was only a preliminary sniff.
  - id: breakfast
    asked: [When did you last speak to her?]
    says: Saturday breakfast. I asked for a loan and she passed the marmalade. She was in cracking form, said she'd be making a change in the household once the book was out.
