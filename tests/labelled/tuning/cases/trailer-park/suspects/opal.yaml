name: Opal Hatchett
archetype: former-police-officer
bio: Eighty-one, retired school bus driver. Has lived across from Vernon for thirty years and runs the tenants' association.
knows:
  - Vernon's little dog was shut safely in the laundry shed that night.
  - You heard Brother Amos and Vernon shouting on Thursday.
testimony:
  - {id: saturday, asked: ["were you home all night"], says: "In my recliner with a flashlight and the cat. Where would I go? I've got a walker."}
  - {id: saw, asked: ["see or hear anything across the way"], says: "Heard a motor start up about two, took five or six pulls. Couldn't see for rain. But my bird feeder takes pictures, my grandson set it up. Help yourself.", grants: [clip]}
  - {id: vernon, asked: ["tell me about Vernon"], says: "His daddy was a gentleman. Vernon was a mean child and he kept it up. Fined me for a flamingo."}
  - {id: evictions, asked: ["did you know about the evictions"], says: "Found out Thursday. Thirty days, and most of these homes would fall apart if you moved them. We'd hired a lawyer."}
  - {id: meeting, asked: ["what got said at the tenants meeting"], says: "I said somebody ought to feed him to the gator. It's in the minutes. It passed."}
  - {id: dog, asked: ["the dog"], says: "Peanut sleeps on his bed every night of the world. Somebody took her out first and left her a blanket. She bites everybody but family."}
  - {id: whodunit, asked: ["who would you bet on"], says: "Forty households wanted to. But ask who loved that dog."}
  - {id: lately, asked: ["he been acting funny lately?"], says: "Smiling. Had his teeth done and got brochures about Belize."}
  - {id: ricky, asked: ["is Ricky capable of it"], says: "I drove that boy to school. He carries spiders outside."}
  - {id: wife, asked: ["what do you know about the wife"], says: "Married him for money and found out she'd have to earn it. Signed a prenup, too."}
