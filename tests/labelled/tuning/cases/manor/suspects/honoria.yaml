name: Lady Honoria Fenwick
archetype: wealthy-heir
bio: The widow, and Sir Aldous's second wife. Daughter of a penniless earl.
knows:
  - The Major has not paid his bridge debts since September.
  - You heard a board creak in your dressing room while you were in the bath before dinner.
testimony:
  - id: whereabouts
    asked: ["Where were you between eleven and midnight?"]
    says: In bed with a headache and a bad novel. My maid Simmons brushed my hair until ten past eleven, and after that I was quite alone.
  - id: marriage
    asked: ["Was yours a happy marriage?"]
    says: He wanted a pedigree and my father wanted a roof. We were civil for nine years, which is more than many manage.
  - id: sleeping_draught
    asked: ["Is this your veronal?", "Who knew where you kept your sleeping medicine?"]
    says: Dr Amory gives it me for my nerves. It stood on my dressing table, nearly full, and I never lock my door. I missed it when I went up to bed.
  - id: will
    asked: ["Who inherits?"]
    says: I have the dower house and twelve hundred a year. Everything else goes to Cecily when she is twenty-five.
  - id: solicitor
    asked: ["Why had he sent for Mr Pell?"]
    says: He didn't confide in me. He said only that somebody under this roof would be sorry by luncheon.
  - id: mood
    asked: ["Had your husband seemed himself of late?"]
    says: Not since Thursday's post. He went off his food, and sat glaring down the table like a bulldog.
  - id: stepdaughter
    asked: ["What about Cecily?"]
    says: She calls me Madam and cuts her own hair. A silly child, but there is no real harm in her.
  - id: major
    asked: ["What do you make of Major Carstairs?"]
    says: He came for a weekend in August. I have never been able to discover his regiment.
  - id: last_words
    asked: ["When did you last see him alive?"]
    says: At the foot of the stairs, after cards. I said good night and he said that I ought to have led a heart.
