name: Chuy Barragán
archetype: former-police-officer
bio: Dishwasher and porter. First in every morning.
testimony:
  - id: night
    asked: ["What time did you get off, and then what?"]
    says: Mopped, took out the trash, left quarter past twelve. Then I waited at the bus stop across the alley till almost one.
  - id: morning
    asked: ["Tell me about opening the freezer."]
    says: Seven o'clock, I go for the bread dough. He's sitting against the door with frost in his beard. I put my jacket on him. Stupid.
  - id: alley
    asked: ["Spot anybody around the building?"]
    says: No people. But I took a picture of the alley cat for my daughter, and there's a scooter in it. Here.
    grants: [photo]
  - id: loan
    asked: ["Did you owe Chef money?"]
    says: Three thousand, for my girl's teeth. I paid fifty a week. Half the time he put it back in my coat.
  - id: good_man
    asked: ["Did you like him?"]
    says: He yelled at everybody but me. He started on dishes too.
  - id: flour
    asked: ["Why was the knob in the flour?"]
    says: Somebody who doesn't cook hid it. Any cook knows we sift that bin every morning.
  - id: me
    asked: ["Who are you?"]
    says: Jesús, but everybody says Chuy. From Puebla. Eleven years at that sink.
