name: Fenella Lark
archetype: talented-artist
guilty: true
bio: Marjorie's secretary and companion these twelve years.
knows:
  - Marjorie always tasted the entries in number order.
testimony:
  - id: lunchtime
    asked: [And where did you get to over the lunch hour?]
    says: Oh, I ate my sandwich by the dog show. Egg and cress. I watched the waggiest tail from start to finish.
  - id: employer
    asked: [Was Marjorie a kind employer?]
    says: She had very high standards. I had the box room and alternate Sundays. One was lucky, really, to be near such a gift.
  - id: handbag
    asked: ["Who looked after her handbag?", "Why wasn't the EpiPen there?"]
    says: I packed it myself at nine, pen and all. But I did leave it on a chair in the tea tent for a bit. I shall never forgive myself.
  - id: book
    asked: [The new book?]
    says: Plumtree's Perfect Puddings, out in October. There's to be a television series. I only did the typing, and a little of the testing.
  - id: will
    asked: [Do you know how she left her money?]
    says: The cottage goes to Giles, and something to the church roof. I believe I'm to have the mixer.
  - id: shopping
    asked: [Have you ever bought walnut oil?]
    says: Never! We didn't have so much as a conker in the house.
    lie: true
    broken_by: [receipt]
    when_broken: It was for the furniture. It's very good on a sideboard.
  - id: letters
    asked: [Had she had any threats?]
    says: Three of those horrid green notes since Whitsun. She corrected the punctuation and put them on the mantelpiece.
  - id: last_words
    asked: [Did she say anything before she died?]
    says: She said "bitter", and then "my bag". I tipped it all out on the grass. It was over in ten minutes.
secrets:
  - id: confession
    fact: You wrote all her recipes, and you doctored the sponge and hid the pen.
    says: Every recipe was mine. She dedicated the book to her cat.
    unlock: {broken: [shopping]}
