name: Denise Whitlock
archetype: former-police-officer
bio: Graham's ex-wife, mother of Ellie and Josh.
knows:
  - You saw Ray drying his shoes under the hand dryer at quarter past ten.
testimony:
  - id: where
    asked: ["Where were you at ten?"]
    says: In the marquee with my sister Maureen, boxing up cake. I don't care for bangs, and somebody had to.
  - id: divorce
    asked: ["Why did you and Graham split up?", "How were things between you and your ex?"]
    says: Twenty-six years, and he left me for the girl who did his teeth. I got the bungalow and he got a sports car. We were civil at Christmas.
  - id: tasha
    asked: ["What do you think of the new wife?"]
    says: She wore cream. To a wedding. I'll say no more, except that she'll be a very rich widow.
  - id: top_table
    asked: ["The row about the seating?"]
    says: He'd put her on the top table and me on table six by the toilets. I swapped the cards. He shouted, I said I hoped he'd choke, and we had the soup.
  - id: children
    asked: ["Tell me about your children."]
    says: Ellie's never given me a day's worry. Josh is sensitive, and his father sacked him by email. You leave them both out of this.
  - id: inlaws
    asked: ["What about Graham's brother and mother?"]
    says: Ray's always had a weakness for the horses. I still visit Peg, and she's in a shared room now in that council place, and I'd like to know why, when her house fetched four hundred thousand.
  - id: maintenance
    asked: ["Do you get anything out of his death?"]
    says: I lose eighteen hundred a month, dear. The maintenance dies with him.
  - id: accusation
    asked: ["I think you did it."]
    says: If I'd been going to kill Graham I'd have done it in 1998, in Tenerife, and not in these shoes.
secrets:
  - id: dna
    fact: Josh is not Graham's son, and you feared that the speech was about that.
    says: Josh isn't Graham's. When he bought that DNA kit I thought I'd die. I thought that was what the last card was.
    unlock: {evidence: [cards], topics: [children]}
