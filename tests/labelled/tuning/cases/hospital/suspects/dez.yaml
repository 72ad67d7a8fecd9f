name: Desmond Clarke
archetype: talented-artist
bio: Night porter, known as Dez. Rourke had put in a complaint about him.
knows:
  - You saw a silver Audi in the car park with someone sitting in it until nearly three.
testimony:
  - id: alibi
    asked: [What were you doing from 2 to 3?]
    says: Took bloods down to the lab, then had a smoke in the car park. Long smoke. My radio was flat.
  - id: complaint
    asked: [Why did Rourke report you?]
    says: Said I nicked his watch out the changing room. It turned up in his own shoe, and did he withdraw it? Did he hell. Disciplinary's on the 14th.
  - id: saw
    asked: [See anything odd tonight?]
    says: Someone in scrubs going up the back stairs, twenty past two maybe. Smallish, theatre cap on. I only got them through the frosted glass.
  - id: sharps
    asked: [Who empties the sharps bins?]
    says: Me, at six. Another couple of hours and that pen would've been in the incinerator. Anyone on staff knows that.
  - id: others
    asked: [What do you think of the others on shift?]
    says: Sister's scary but fair. Dr Nair says thank you, which is rare. Colin in pharmacy counts the teabags.
  - id: accusation
    asked: [It was you wasn't it]
    says: Yeah, blame the porter. I wouldn't know which end of the needle goes in, mate.
