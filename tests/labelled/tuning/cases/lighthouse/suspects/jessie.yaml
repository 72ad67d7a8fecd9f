name: Jessie Isbister
archetype: loyal-butler
bio: The Principal Keeper's wife. She cooks for the whole station.
knows:
  - You saw Mouat's oilskin dripping on its peg at half past two.
  - Magnus never locked the tower door.
testimony:
  - id: night
    asked: ["How did you pass the night, Mrs Isbister?"]
    says: In my bed in the cottage from ten, alone, Magnus having the watch. I woke about one because the beam had stopped crossing the ceiling. I lay a long while telling myself he would mend it. Then I dressed and lit the hand lamp.
  - id: finding
    asked: ["It was you who found him?"]
    says: Yes, at two by the kitchen clock. He lay on his face at the bottom of the stair, with the wound on the back of his head, and his spectacles were not even cracked. I put my shawl over him and rang the yard bell. The tower door was standing open.
  - id: marriage
    asked: ["Tell me about your husband."]
    says: Thirty-one years married, and he never raised his voice or his hand. He was hard on others because he was harder on himself. We buried one son and have a daughter in Leith. I will not call it a merry life, but I was fond of him.
  - id: troubled
    asked: ["Had anything been weighing on him of late?"]
    says: He had not slept right since September. He went about the oil store with a dipping rod, and sat up over a letter to the Commissioners that he could not finish. He said it was a sore thing to ruin a man. He would not tell me which.
  - id: parting
    asked: ["What were his last words to you?"]
    says: I filled his tea can a little before ten and left it on the range. He was at the table with his Bible. He said, bank the fire, Jessie, it will blow harder yet. I never saw him living after that.
  - id: heard
    asked: ["Did you hear anything in the night?"]
    says: It was what I did not hear. The fog horn left off some while before the light went, and I had thought the weather must be clearing. Later there were boots in the yard and a splash by the gable. I did not look out.
  - id: savings
    asked: ["How are you left for money?"]
    says: There is two hundred pounds in the savings bank and a widow's annuity of eighteen. It all comes to me by his will. But the house goes with the post, so I must be out in a month. We owed nobody.
  - id: others
    asked: ["Which of them could have done it?"]
    says: Not Davie, who cannot wring a hen's neck. The Norwegian captain has been all courtesy, and he owed Magnus his life. Mr Mouat has had a new watch and chain this year, and I have wondered how. I say no more than that.
  - id: accusation
    asked: ["You murdered your husband."]
    says: God forgive you. I have not climbed that stair in six years, with my hip. I have lost my man and my roof in one night.
secrets:
  - id: leaving
    fact: You meant to go to your daughter in Leith by the next boat and not come back.
    says: My box was packed. I could not face another winter here, and I had not told him.
    unlock: {topics: [marriage]}
