name: Brother Luke
archetype: talented-artist
bio: Infirmarian and herbalist, who learned physic among the Saracens.
knows:
  - Brother Anselm came for oil for his knees on Tuesday and was left alone in the herb store.
  - The prior wore a hair shirt.
testimony:
  - id: t1
    asked: [What killed him?]
    says: Monkshood. The numb mouth, the cold sweat, the stumbling heart. It is the root you see in the cup, and ginger would hide the taste.
  - id: t2
    asked: [Is anything missing from your stores?, Who can get at your herbs?]
    says: One root, from the top shelf. I keep it for rubbing on stiff joints. There is only a latch on the door, and half the house comes to me with their aches.
  - id: t3
    asked: [Where were you?]
    says: At Father Abbot's bedside from Vespers on, turning him each hour. I left him only when they carried the prior in.
  - id: t4
    asked: [Did he say anything before he died?]
    says: He said, "It is not she," twice over. His fist was shut on this scrap of silk and bone. I had to prise it open.
    grants: [bone]
  - id: t5
    asked: [Did the prior accuse you of sorcery?]
    says: He burned two of my Arabic books at Candlemas. I grieved for them. Yet he came to me by night for his stomach, and thanked me.
  - id: t6
    asked: [Whom do you suspect?]
    says: I name diseases, not men. But it was someone who did not know the dose. There was enough for an ox.
  - id: accusation
    asked: [It was your poison and your hand.]
    says: Had I done it, he would have slept away and you would never have been sent for.
