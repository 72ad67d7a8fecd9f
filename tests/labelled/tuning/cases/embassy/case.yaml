title: National Day
language: en
summary: Vienna, 1962. Counsellor Anton Merisk was found shot in the cipher room of the Valdorian embassy at half past ten, during the National Day reception. The shot was covered by the fireworks at ten.
victim: {name: Anton Merisk, background: "Counsellor, in charge of the embassy's security; due to fly home on Friday."}
places: [{id: cipher-room}, {id: terrace}, {id: garden}, {id: music-room}, {id: cloakroom}]
evidence:
  - {id: pistol, name: Service pistol, description: "From the embassy armoury, one round fired."}
  - {id: telegram, name: Half-burnt telegram, description: "...SOURCE OF LEAK IDENTIFIED. WILL NAME IN PERSON..."}
  - {id: glove, name: White evening glove, description: "A lady's, found on the back stairs."}
  - {id: carbon, name: Carbon of the marked papers, description: "Merisk gave each officer a different false figure. The one that leaked was Halm's.", available: false}
  - {id: photograph, name: Press photograph, description: The garden at two minutes past ten. The Major's post is empty., available: false}
solution: {who: major, proof: [major.confession]}
