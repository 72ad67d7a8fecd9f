name: Madame Berthe Roux
archetype: loyal-butler
bio: Head of the workroom, with the house since it opened. She found the body.
knows:
- You know that Vasseur could not hold a pencil for the last two years.
testimony:
- id: evening
  asked:
  - "Where were you between eleven and midnight?"
  says: Upstairs in the workroom with six of my girls, hemming number forty. Nobody sleeps before a collection. The machines
    were going and we had the wireless on. Any of them will tell you I did not leave my stool until half past twelve.
- id: found
  asked:
  - "How did you come to find him?"
  says: I went down at half past twelve for his word on a sleeve. The door was ajar and only the desk lamp lit. He lay beside
    the stand with his spectacles in his hand. I covered him with a length of calico and telephoned the police.
- id: shears
  asked:
  - "These are your shears?"
  says: Mine for thirty years, and the ribbon is so the girls don't borrow them. I took them down at ten, when I brought his
    tisane. He was writing at the desk and asked me to leave them. That was the last time I saw him alive.
- id: monsieur
  asked:
  - "What kind of master was he?"
  says: A tyrant, and I would have had no other. He threw pincushions and then paid for your mother's operation. I came to
    him as a second hand in 1934 and never married. He kept forty of us fed through the Occupation, and I don't ask how.
- id: health
  asked:
  - "Had he changed recently?"
  says: His hands had begun to shake, and he hid them in his pockets. This month he saw the notary twice. On Monday he told
    me that he was tired of lying, and gave me this paper to have typed. I had not the heart.
  grants:
  - draft
- id: noticed
  asked:
  - "Did anything strike you that night?"
  says: There was cigar smoke on the back stairs when I went down. Monsieur forbade smoking, because of the silk. And I heard
    the street door bang at about half past eleven. I took it for the wind.
- id: suspects
  asked:
  - "Do you suspect anyone in the house?"
  says: Not the boy, Séverin worshipped him. Ilka has claws but she uses them on cloth. Monsieur Delorme has never once asked
    the name of a seamstress. I say only that.
- id: accusation
  asked:
  - "You stabbed him with your own shears."
  says: I gave that man my eyes and my youth. And I would never use good shears on anything but fabric. You should be ashamed.
