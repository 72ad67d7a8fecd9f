name: Wade Boudreaux
archetype: former-police-officer
bio: The night driller, a Louisiana man with a temper.
knows:
- You saw a white hard hat going down the mud room stairs. Only management wear white.
testimony:
- id: tour
  asked:
  - "Take me through your shift."
  says: On the drill floor six at night to six in the morning. We were circulating on account of the weather, so I sat in
    the doghouse. Four roughnecks can swear to it. I stepped off once, about one, for ten minutes and a cup of coffee.
- id: row
  asked:
  - "What was the shouting at supper about?"
  says: He said he'd shut us down, and there goes my bonus. I told him I'd put him over the rail. I say that to somebody most
    days. That was half past five, and I never laid eyes on him again.
- id: rennie
  asked:
  - "How'd you get on with him?"
  says: Like a dog with a tick. He wrote me up nine times in a year. But he was straight, and when the Mackie boy lost his
    hand in my tongs last October, Rennie told the inquiry it was bad equipment and not me. I owed him for that.
- id: wrench
  asked:
  - "Recognise this wrench?"
  says: That's ours, off the rack by the stairs. It was there at midnight and gone at three. Anybody walking by could lift
    it. No hand of mine ever cleaned a tool that good.
- id: seen
  asked:
  - "Anything out of the ordinary last night?"
  says: Gas alarm chirped in the mud room at a quarter of two, and somebody killed it right off. Little before that I saw
    a white hard hat going down those stairs. Couldn't see a face for the spray. Only bosses wear white.
- id: debts
  asked:
  - "Are you short of money?"
  says: I got two ex-wives and a shrimp boat with no engine. I'm into the cook for eleven hundred at cards. The bonus is six
    thousand and I've spent it already. That ain't a crime.
- id: others
  asked:
  - "Who do you figure for it?"
  says: Ask who signed for a test we never ran. Galbraith's got Aberdeen chewing on him day and night. Cookie's a crook, but
    a soft one. The radio girl was about the only friend Rennie had.
- id: accusation
  asked:
  - "You threatened him and then you did it."
  says: Mister, if I kill a man it'll be in daylight with my hands. And I'd have used the sea, not a pit. Go bother somebody
    else.
