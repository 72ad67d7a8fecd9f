name: Major Cuthbert Ormerod
archetype: former-police-officer
bio: Retired from the Pay Corps. Treasurer of the circle and of its memorial chapel fund.
testimony:
- id: whereabouts
  asked:
  - "Account for yourself between nine and half past."
  says: At the table, sir, from first to last. I had Mrs Pellew's hand in my left and my right on the planchette. We sang
    two hymns and waited for the knocks. I never stirred until the gas went up, as she will tell you.
  claims:
  - where: parlour
    from: "21:00"
    to: "21:30"
  lie: true
  broken_by:
  - glove
  when_broken: I slipped into the hall for a nip from my flask. The glove was to spare her feelings.
- id: thirkell
  asked:
  - "How well did you know the dead man?"
  says: Hardly at all. We met here in September and I once gave him luncheon at my club. He struck me as a prig who enjoyed
    making widows cry. We never had a cross word, whatever the servants say.
- id: last_seen
  asked:
  - "When did you last see him living?"
  says: Just as the girl turned down the gas. He was in the corner by the cabinet, winding his watch, with that notebook on
    his knee. We had taken sherry together at half past eight and talked about the coal strike.
- id: heard
  asked:
  - "Did you hear anything in the dark?"
  says: Raps, the usual moaning, and then the trumpet came down with a clatter. There was a cold draught at about a quarter
    past. That means an open door, to my mind. I heard no cry from Thirkell at all.
- id: fund
  asked:
  - "Tell me about the chapel fund."
  says: It stands at some nine hundred pounds, mostly from Mrs Pellew. We mean to build at Starbeck in the spring. Thirkell
    asked to see the accounts and I was delighted to agree. The passbook is unfortunately mislaid.
- id: service
  asked:
  - "What is your background, Major?"
  says: Twenty-six years in the Pay Corps, Aldershot and Rouen. I am a bachelor and live at the Crown on half pay. I came
    to the sittings out of curiosity and stayed because the ladies needed a man of business.
- id: suspects
  asked:
  - "Who do you think did it?"
  says: Look to the medium. He was going to expose her in the December Journal, and those people can slip any knot. The maid
    was loose in the house and is thoroughly sly. Mrs Pellew is a lady and I will not hear her named.
- id: accusation
  asked:
  - "You murdered Thirkell."
  says: I have held the King's commission, sir. A hatpin is a woman's weapon. Repeat that before a witness and you shall hear
    from my solicitor.
guilty: true
secrets:
- id: confession
  fact: You left a stuffed glove in Mrs Pellew's hand and stabbed Thirkell, who had found your thefts.
  cover: The fund is in order.
  says: He gave me until Friday to put it back. It had all gone on horses.
  unlock:
    broken:
    - whereabouts
    evidence:
    - passbook
