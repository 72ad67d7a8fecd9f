name: Josh Whitlock
archetype: wealthy-heir
bio: The bride's younger brother, an usher. Used to work for his dad.
knows:
  - You saw a man in a tailcoat walking down to the lake with something heavy just before ten.
  - The best man, Dan, spent the evening in the linen room with a bridesmaid.
testimony:
  - id: alibi
    asked: ["where were you at 10"]
    says: Car park. Having a smoke in my mate's Corsa. On my own, yeah, I know how that sounds.
  - id: found
    asked: ["How did you come to find the body?"]
    says: Mum sent me to get him for the send-off, like half ten. He was on the boards with his legs in the water. I pulled him out, that's why my shoes were soaked.
  - id: sacked
    asked: ["Why did your dad fire you?", "Did you get on with your father?"]
    says: I did a mate a discount on some laminate. Like a hundred percent. Dad said I was no son of his, and we'd hardly talked since March.
  - id: gift_box
    asked: ["Money's missing from the gift box."]
    says: Is it? There were loads of waiters about. I only carried it to the office.
  - id: rose
    asked: ["Where's your buttonhole?"]
    says: Gave it to Nana after the photos, she's still got it in her handbag. Uncle Ray didn't have his at the end either, so.
  - id: dna
    asked: ["The DNA kit?"]
    says: Got it in a sale, thought I might be part Viking. Results aren't back. Mum went properly mental about it.
  - id: accusation
    asked: ["It was you, wasn't it?"]
    says: I did CPR on him for ten minutes! Why would I do that if I'd hit him?
secrets:
  - id: cash
    fact: You took 900 pounds from the gift box to pay a debt.
    says: I took nine hundred. I was counting it in the car. Please don't tell Ellie.
    unlock: {topics: [gift_box], min_suspicion: 40}
