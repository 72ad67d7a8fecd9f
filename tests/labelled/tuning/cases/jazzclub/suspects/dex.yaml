name: Dexter Pruitt
archetype: talented-artist
bio: Trumpet player and leader of the house band. Everyone calls him Dex.
knows:
  - The drummer is Tiny Wallace, who never left his stool all night.
testimony:
  - id: alibi
    asked: ["Where were you during the last set?"]
    says: On the stand, man, one o'clock to quarter of two, with sixty people looking at me. After that I was wiping down the horn with the fellas.
  - id: solo
    asked: ["Whose idea was the drum solo?"]
    says: That was a request. Came up on a napkin with a ten-dollar bill, Caravan, one-thirty, long and loud. Real neat little numbers. You could've fired a cannon under it.
  - id: horn
    asked: ["I hear you pawned your trumpet."]
    says: My good Martin's been at Levy's since Thursday. Got forty-five dollars. I needed travelling money and I'm blowing a borrowed one.
  - id: pay
    asked: ["How did you get along with Sal?", "Did he owe you money?"]
    says: He owed the band seven weeks and made us come in through the kitchen. I told him what I thought of that. He said the bookkeeper told him the till was dry.
  - id: lorna
    asked: ["What's between you and Lorna?"]
    says: She sings, I play. Best ears I ever worked with, and she deserved better than she got.
  - id: car
    asked: ["The Packard in the alley?"]
    says: Saw it on my midnight smoke, black, motor running, two hats inside. It's there every Friday. Ask the doorman, he carries something out to it.
