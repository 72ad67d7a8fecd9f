name: Juno Abara
archetype: talented-artist
bio: The singer. Two platinum albums, then six years of silence.
knows:
  - You heard Tess humming Low Tide two years before Cal says he wrote it.
testimony:
  - id: where
    asked: ["Where'd you go after the session?"]
    says: Up on the roof, from about twelve fifteen till past two. I was on the phone with my sponsor, Denise, nearly the whole time. Check my call history. Then I took the fire escape down and got an Uber.
  - id: history
    asked: ["How far back do you and Cal go?"]
    says: He heard me at an open mic when I was nineteen. He made me, and he never let me forget it. We were a couple for about a year, ages ago. Charming, funny, total vampire.
  - id: last_take
    asked: ["Last time you talked to him?"]
    says: Midnight, through the glass, after take thirty-one. He said it was almost good. I gave him the finger and hung up my headphones. He was laughing.
  - id: contract
    asked: ["You wanted out of your contract."]
    says: Sure did. He owned my masters and three more albums, and took half of everything. My lawyer filed last month. Him dying doesn't free me, it all just goes to his daughter.
  - id: saw
    asked: ["See anybody come or go?"]
    says: A little hatchback pulled into the alley around one twenty. I heard the keypad beep, so they had a code. The music downstairs stopped in the middle of the chorus. The car left maybe fifteen minutes later.
  - id: years_off
    asked: ["Why did you disappear for six years?"]
    says: Pills, then rehab, then my mother's couch in Tulsa. I'm three years clean. I taught kids' choir. This record was supposed to prove I'm still here.
  - id: who
    asked: ["Any idea who'd want him dead?"]
    says: Anyone who ever signed something. Boone is all bark, though. Marty would sell my kidneys but he hates exercise. Tess has been really quiet since the credits went round, and I feel bad even saying it.
  - id: accusation
    asked: ["You strangled him."]
    says: Wow. I was going to beat him in court, with cameras there. I wanted him alive for that.
