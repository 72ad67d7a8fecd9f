name: Boone Tackett
archetype: former-police-officer
bio: Session guitarist, sixty-two. Has been sleeping at the studio.
knows:
  - Tess drives a gray Honda Fit.
testimony:
  - id: couch
    asked: ["What were you up to between one and two?"]
    says: Passed out on the lounge couch, thirty feet away. I'd had most of a pint of Dickel and took my hearing aids out. Nobody tucked me in, so no witnesses. Woke up when the sirens came.
  - id: noticed
    asked: ["You must have heard something."]
    says: That room's soundproof and I'm half deaf. I did get up to pee at some point. The hall lights were off and somebody was crying in the ladies' room. I figured it was none of my business.
  - id: stool
    asked: ["The fight on Wednesday?"]
    says: He wiped my solo and had a computer play it. Then he said he wasn't paying for what he didn't use. I threw a stool and missed on purpose. He owes me eleven thousand dollars in back sessions.
  - id: old_days
    asked: ["Were you and he friends?"]
    says: Thirty-five years, we started in the same bar band. He was a sweet kid till the first Grammy. Still, he gave me the couch when my wife changed the locks. Last I saw him was quarter to one, getting ice, and he told me to take my boots off the cushions.
  - id: my_cable
    asked: ["That's your cable."]
    says: It's mine, had it since '98. I left it on the live room floor at eleven, in a heap. I never coiled a cable neat in my life. Somebody with training did that.
  - id: rest
    asked: ["If not you, who?"]
    says: That manager, Marty, has the eyes of a catfish. Juno's got a temper but she puts it in the songs. Little Tess does all the work and gets none of the thanks. I'd hate for it to be either of the girls.
  - id: accusation
    asked: ["You did it, Boone."]
    says: With this arthritis? Son, I can barely make a barre chord. And now I've got no place to live.
