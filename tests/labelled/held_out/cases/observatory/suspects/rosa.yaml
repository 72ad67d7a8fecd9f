name: Rosa Quispe
archetype: loyal-butler
bio: Cook and housekeeper, who also works the radio. Mateo's wife.
testimony:
  - id: alibi
    asked: [Where were you that night?]
    says: In bed behind the kitchen from eleven, as I have bread to make at five. The bell woke me.
  - id: cocoa
    asked: [Who made up his flask?]
    says: I did, and carried it up to him at half past ten, and he said good night, Rosita. The pisco he asked for himself. One finger, for the cold, the same for years.
  - id: radio
    asked: [Any messages in or out?]
    says: He gave me one for the trustees, but the aerial is iced and it never went. It lay on my table all afternoon. I don't read English. Take it.
    grants: [radio_slip]
  - id: worried
    asked: [Did he seem troubled these last days?]
    says: Sad, like after a funeral. He sat up with columns of numbers and left his soup. He asked me if I could forgive a friend who lied.
  - id: husband
    asked: [Did your husband have any grudge against him?]
    says: Mateo? He would have gone off that platform in his place. He has not eaten since.
  - id: scientists
    asked: [What do you think of the others here?]
    says: The girl is all fire, but good. The doctora is ice; she came in for coffee at four yesterday and left without it. The gringo is sick from the height and complains.
  - id: food
    asked: [Food has been going missing?]
    says: Some bread, some cheese, a blanket. Foxes. It has stopped now.
