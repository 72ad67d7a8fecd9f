name: Keziah Oddy
archetype: loyal-butler
bio: Cook-housekeeper at the rectory, a widow. She found the body.
knows:
  - You saw Miss Winifred's bicycle was gone from the shed at nine.
  - The Canon had a weak heart and hid it.
testimony:
  - id: evening
    asked: ["Where were you between nine and eleven?"]
    says: In my kitchen, sir, baking the harvest loaf. The girl Elsie was with me till ten, when her father fetched her. I bolted the back door after them and went up at a quarter to eleven.
  - id: finding
    asked: ["It was you who found him?"]
    says: At seven, when I went to do the grate. He was fallen forward on the blotter, stone cold, with the lamp burnt dry. The window stood ajar. I touched nothing but his hand, and I ran for Dr Lacey.
  - id: master
    asked: ["What sort of master was he?"]
    says: Twenty-two years I've done for him, and he took me in when nobody else would. Sharp in the tongue and soft in the pocket. This last week he was off his food and pacing half the night. It began with the Tuesday post.
  - id: goodnight
    asked: ["When did you last see him living?"]
    says: Half past nine, when I took in the coals after a late supper. He was writing fit to tear the paper. He said, 'They shall have something to remember tomorrow, Mrs Oddy.' He hadn't poured his glass yet.
  - id: gin
    asked: ["The sloe gin?"]
    says: I make it myself every autumn. It stands on the study bookcase where anyone might get at it. He had one glass at ten each night, and nobody else touched it. It was clear as a ruby when I filled the decanter on Friday.
  - id: noises
    asked: ["Did you hear or see anything out of the way?"]
    says: There was a motor in Church Lane about nine, while he was at table. It stopped ten minutes, with no lamps lit. The dog never barked, so it was somebody he knows. And next morning I picked this glove out of the flower bed.
    grants: [glove]
  - id: others
    asked: ["Who would do such a thing?"]
    says: Not Miss Winifred, for all her door-slamming. Mr Quill couldn't drown a kitten. Mr Gedge I never have cared for, with his new motor and his butcher not paid. But I'd sooner think it was a tramp.
  - id: legacy
    asked: ["Does he leave you anything?"]
    says: Thirty pounds a year and the kitchen clock, he told me. The rest is Miss Winifred's. The house goes with the living, so I lose my home by it. I shall have to go to my brother's.
  - id: accusation
    asked: ["You poisoned him."]
    says: Me, that nursed him through the influenza! You may turn out my box and my pantry both. God forgive you, sir.
