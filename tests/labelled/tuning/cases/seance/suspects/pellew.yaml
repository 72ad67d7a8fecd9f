name: Mrs Honoria Pellew
archetype: wealthy-heir
bio: A mill owner's widow and the medium's patroness. Her only son was killed in the war.
knows:
- The Major wears kid gloves even indoors.
testimony:
- id: seat
  asked:
  - "Where were you sitting?"
  says: At the table with my back to the fire, as always. The Major was on my right and I held his hand throughout. My other
    hand was on Edmund's photograph. I would not break the circle if the house were burning.
- id: hand
  asked:
  - "Did you notice anything unusual during the sitting?"
  says: The Major let go to sneeze, and afterwards his hand was so heavy and still. It grew quite cool. Something brushed
    my chair just before the trumpet fell. This morning I found this glove in the folds of my shawl, and I cannot account
    for it.
  grants:
  - glove
- id: edmund
  asked:
  - "Tell me about your son."
  says: Edmund fell at Arras in April 1917, aged twenty. They never found him. Madame brought him through at my very first
    sitting, and he called me Mumsie, which nobody knew. I come every week, and it is all I live for.
- id: doctor
  asked:
  - "Did you dislike the doctor?"
  - "Did you quarrel with him?"
  says: I thought him cruel. On Tuesday he called on me to say that I was being robbed, and I showed him the door. I said
    I hoped he would soon learn the truth about the other side for himself. Last night we merely bowed in the hall, and I
    never spoke to him again.
- id: hatpin
  asked:
  - "Is this your hatpin?"
  says: Yes, it is Whitby jet, from my mourning. I missed it after last week's sitting, when I left my hat on the hall stand.
    Anyone might have taken it. It was certainly never so sharp.
- id: gifts
  asked:
  - "How much money have you given these people?"
  says: Eight hundred pounds for the chapel, and the rent of this house. I hand the cheques to the Major. My nephew calls
    it madness and talks of doctors. It is my own money and I have no one to leave it to.
- id: suspects
  asked:
  - "Who could have done such a thing?"
  says: No living person, I think, for he mocked the dead. Madame is a saint and was tied fast. The Major has been so kind,
    though he looks ill lately. That girl Dilys listens at doors.
- id: accusation
  asked:
  - "You stabbed him."
  says: I have had my fill of death, young man. I would not send another mother's son there. You may hang me if you like,
    and I shall see Edmund the sooner.
