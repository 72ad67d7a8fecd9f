name: Saskia Bloom
archetype: wealthy-heir
bio: The lead actress, and Dov's fourth ex-wife.
knows:
  - You saw Marguerite wearing sneakers last night, which she never does.
testimony:
  - id: t1
    asked: ["What were you up to at 9:30?"]
    says: Lying in my trailer under a sheet mask. My hair guy Nico was there till nine twenty, then it was just me.
  - id: t2
    asked: ["Tell me about the marriage."]
    says: Nineteen months. He gave me notes on my vows. I left, and we were honestly nicer to each other after.
  - id: t3
    asked: ["He wrote you out of the film?"]
    says: Page forty, drowned. I found out from the wardrobe girl. Obviously I was livid.
  - id: t4
    asked: ["People heard you two fighting."]
    says: At lunch. I said I hoped something fell on him. I know how that sounds, okay?
  - id: t5
    asked: ["Are you in the will?"]
    says: God, no. It all goes to his kids. My alimony stops, so I'm actually down forty grand a month.
  - id: t6
    asked: ["Was he acting different recently?"]
    says: He'd gone quiet, which was creepy. He said somebody was trying to shut his picture down from the inside.
  - id: t7
    asked: ["Any idea who did this?"]
    says: Follow the money, isn't that the line? Nobody kills a director over art.
  - id: t8
    asked: ["When'd you last see him?"]
    says: When they called the break at nine. He stayed in his chair with his soup, like always.
  - id: t9
    asked: ["The stalker?"]
    says: A sad dentist from Tucson who sends me teeth. He's been in custody since May.
