name: Dilys Prothero
archetype: loyal-butler
bio: The medium's maid, nineteen. She put out the gas and lit it again.
knows:
- You saw the Major use the scullery whetstone last Thursday.
- The back door was bolted all evening.
testimony:
- id: whereabouts
  asked:
  - "And where were you, my girl?"
  says: I put the gas out at nine and went to the scullery to do the sherry glasses. I was by myself, sir. I only came back
    when Mrs Pellew rang the little bell at half past.
- id: body
  asked:
  - "Who found him?"
  says: Me, when I lit the mantle. He was sat with his chin on his chest and I thought he'd dropped off. Then I saw the black
    bead above his collar, and hardly any blood. I screamed and ran for the constable.
- id: overheard
  asked:
  - "Did you see or hear anything that evening?"
  says: The doctor and the Major had words in the hall before the sherry. The doctor said Friday and not a day longer. The
    Major went the colour of lard. Later on I saw him push this little book down the umbrella stand.
  grants:
  - passbook
- id: doors
  asked:
  - "Could anyone have got in from outside?"
  says: No, sir. I chained the front at half past eight and the back was bolted. The parlour windows are painted shut. There's
    only the hatch from the scullery, and that lets in a shocking draught.
- id: doctor
  asked:
  - "What was the doctor like to you?"
  says: Ever so civil. He gave me half a crown and asked after my chilblains. He said he'd find me a better place when all
    this was over. The last I saw, he nodded to me to turn the tap.
- id: place
  asked:
  - "How long have you been in service here?"
  says: Two years in January. I'm from Merthyr, the eldest of seven. I get eighteen pounds a year and send ten home. Madame's
    not a bad mistress, only she's behind with it.
- id: suspects
  asked:
  - "Who do you suspect?"
  says: It's not my place. Madame was frightened of him, but she can't get out of proper knots. Mrs Pellew hated him worst.
    It's the Major I wouldn't be left alone with, for all his manners.
- id: accusation
  asked:
  - "It was you."
  says: Oh, sir, I never! He was the only one that was nice to me. Please don't write to my mam.
secrets:
- id: ghost
  fact: You work the ghost through the scullery hatch.
  cover: You only wash up.
  says: I wave the muslin through the hatch on a rod. Madame gives me sixpence.
  unlock:
    evidence:
    - muslin
