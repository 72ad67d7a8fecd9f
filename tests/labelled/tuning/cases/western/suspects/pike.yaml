name: Eli Pike
archetype: loyal-butler
bio: An old prospector whose claim Teague declared worthless.
knows:
  - You heard shotgun blasts down the Lady Luck shaft one night in May.
testimony:
  - id: t1
    asked: [Where was you at eleven?]
    says: In the livery with my mule. Duchess can't abide rockets. She's the only witness I got.
  - id: t2
    asked: [Did you threaten Teague?]
    says: I said I'd see him buried, and I was full of whiskey when I said it. Went round Friday and begged his pardon. We shook on it.
  - id: t3
    asked: [What happened with your claim?]
    says: Nine years' diggin' and he says it's fool's gold. So I sold to the bank for forty dollars. Next thing they've named it Lady Luck and it's a bonanza.
  - id: t4
    asked: [Take a look at this ore.]
    says: That's salted. You load a scattergun with dust and let fly at the rock. See how it's all on the one face? Lucius would've seen it in a blink.
  - id: t5
    asked: [Did you hear the shot or see anybody in the street?]
    says: Heard one pop flatter than the rest. Then a stout feller in a long coat stops by the trough, and there's a splash. Smelled of barber's water.
