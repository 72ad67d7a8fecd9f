name: Hélène Ferrand
archetype: wealthy-heir
bio: Widow of Augustin's son Luc. Keeps the house and is raising the only grandchild, Paul.
knows:
  - You heard the garden door close at about midnight.
  - The curé left at nine to attend a dying woman.
testimony:
  - id: whereabouts
    asked: ["Where were you at twenty to twelve, madame?"]
    says: In the kitchen, counting the hired plates with the cook. We did not finish until one.
  - id: father_in_law
    asked: ["Were you on good terms with your father-in-law?"]
    says: He gave me a roof and never let me forget it. For ten years we dined opposite each other with Luc's photograph between us. I respected him.
  - id: paul
    asked: ["I understand that the boy was to be sent away."]
    says: To the Jesuits at Dole, after All Saints. Paul is eleven and has a weak chest. I told Augustin on Thursday that I would never forgive it, and I told him loudly.
  - id: estate
    asked: ["To whom does the estate pass?", "Why was the notary coming?"]
    says: Everything goes to Paul, in my care until he is of age. Maître Colin was sent for on Monday, but not about the will. Augustin spoke of laying a complaint.
  - id: toast
    asked: ["The toast?"]
    says: He stood and drank to honest wine, and to those who would shortly learn the price of the other kind. Nobody laughed. Baptiste put down his glass.
  - id: corbeaux
    asked: ["Was he selling Les Corbeaux?"]
    says: Never. Luc planted it. Mr Pell brings that paper every year, and every year it goes into the drawer.
  - id: guest
    asked: ["Tell me about your English guest."]
    says: Charming, and a great trouble to the maid. He left these outside his door this morning, in such a state that she brought them to me.
    grants: [slippers]
  - id: letter
    asked: ["Had anything upset him of late?"]
    says: A parcel came from London a fortnight ago, with one of our own bottles in it. He tasted it, spat it on the floor, and hardly spoke afterwards.
  - id: men
    asked: ["What of Baptiste and the foreman?"]
    says: Baptiste is part of the walls. Monsieur Sousa has always been correct, and kind to my son.
  - id: dog
    asked: ["Why didn't the dog bark?"]
    says: Sultan barks only at strangers and the pickers. Anyone who sleeps in the house may step over him.
secrets:
  - id: engagement
    fact: You have promised to marry Inácio.
    says: I have promised to marry Inácio. Augustin guessed, and taking Paul was my punishment.
    unlock: {topics: [paul, men], min_suspicion: 30}
