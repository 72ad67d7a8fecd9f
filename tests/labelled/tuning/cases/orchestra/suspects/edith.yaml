name: Edith Marchbanks
archetype: loyal-butler
bio: Orchestra librarian, who also looked after Korda's diary, meals and medicines.
knows:
  - You heard Korda say "thief" on the telephone on Monday.
  - Korda's wife died in 2009 and there are no children.
testimony:
  - id: evening
    asked: ["And yourself? Where were you?"]
    says: Putting out the parts until seven, then in my library for the rest of the night. I listen on the tannoy. Tomasz joined me for the whole interval. Before that I was on my own.
  - id: tea
    asked: ["Who prepared the flask?"]
    says: I did, as always, at half past six. Lemon, honey and ginger, strong enough to hide anything. I left it on his dressing table, and he never touched it before an interval. That was when I last saw him, doing up his cuffs.
  - id: drops
    asked: ["Tell me about his heart medicine."]
    says: Digitalis, ten drops each morning, for a flutter he kept from the press. The bottle lived in his sponge bag. It was new on Monday and now it's empty. Only the office and I knew, because of the insurance forms, and he would never have taken it on purpose.
  - id: door
    asked: ["Was his dressing room kept locked?"]
    says: Whenever he was out of it. He had one key, I have one, and there's a master in the chief executive's office. Mine has been round my neck all week. The public can't get backstage without the code to the pass door.
  - id: recently
    asked: ["Had he been himself these last weeks?"]
    says: No, he'd gone quiet, which was alarming. He sent for the accounts of the instrument fund and read them like a score. He told me he'd been blaming the wrong people for how the orchestra sounded. Then he began crossing names off that list.
  - id: bequest
    asked: ["Did he leave a will?"]
    says: I witnessed it, so I get nothing. There's no family. His scores go to Tomasz, who has no idea. The flat and the money go to the players' instrument fund.
  - id: me
    asked: ["What exactly do you do here?"]
    says: I've been librarian for thirty-four years. I hire the music, mark the bowings and mend the pages. When he came he had nobody, so I took on his diary and his dinners as well. He was rude and lonely, and we suited each other.
  - id: reception
    asked: ["Who was at the sponsors' reception?"]
    says: The usual dentists and the Lord Mayor. They all sign in with the time, for the fire regulations. The sheet comes to me for filing. You may have it.
    grants: [guest_sheet]
  - id: view
    asked: ["Whom do you suspect, Miss Marchbanks?"]
    says: Not Celeste, who gets it all out of her system. Not that poor boy Tomasz. I should like to know why Piers was in here at eight this morning asking for the Maestro's briefcase.
  - id: accusation
    asked: ["You put the drops in his tea."]
    says: I kept that man alive for twelve years, against considerable opposition from himself. I am not likely to have changed my mind. Sit down and don't be silly.
