name: Ray Whitlock
archetype: business-partner
guilty: true
bio: Graham's older brother and Ellie's godfather. Co-founded the carpet business; looks after their mother, Nana Peg.
testimony:
  - id: alibi
    asked: ["Where were you while the fireworks were going off?"]
    says: On the terrace with Mother, holding her wheelchair, first rocket to last. She'd tell you herself, only she doesn't know what day it is.
    claims: [{where: terrace, from: "21:45", to: "22:15"}]
    lie: true
    broken_by: [video]
    when_broken: I nipped off to fetch her a blanket. Couldn't find one.
  - id: brothers
    asked: ["Were you and your brother close?"]
    says: Shared a bedroom till I was fifteen. We had our spats, like brothers do, but I'd have done anything for our Graham.
  - id: business
    asked: ["Why did you leave the carpet business?"]
    says: We started it off one van in 1984. He bought my half for thirty thousand, the year before it took off. No hard feelings.
  - id: mothers_house
    asked: ["What happened to the money from your mother's house?"]
    says: I sold it last year, I've got power of attorney. It's all invested for her care. The home's made a muddle of the direct debit, that's all.
  - id: speech
    asked: ["What was Graham going to say at the end of his speech?"]
    says: Search me. He'd had a few. Something about young Josh, I shouldn't wonder.
  - id: buttonhole
    asked: ["You've lost your rose."]
    says: Came off in the conga, I expect. The pins were rubbish.
  - id: shoes
    asked: ["Why were your shoes wet?"]
    says: Mother knocked a jug of water over me. She does that.
  - id: suspect
    asked: ["Who'd want to hurt him?"]
    says: I don't like to point fingers. But it was the wife's phone, wasn't it? And she's a lot younger.
  - id: accusation
    asked: ["You killed Graham."]
    says: My little brother? I taught him to ride a bike. You want to be ashamed of yourself.
secrets:
  - id: confession
    fact: You sent the text from Tasha's phone and hit Graham with the magnum, because he knew you had gambled away your mother's money.
    cover: You loved your brother and Mother's money is safe.
    says: I took the champagne down as a peace offering. He said he was going to the police on Monday. Ten years I've wiped her chin, and he never came once.
    unlock: {broken: [alibi], topics: [mothers_house], min_suspicion: 60}
