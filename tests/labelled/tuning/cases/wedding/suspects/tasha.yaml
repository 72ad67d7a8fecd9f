name: Tasha Whitlock
archetype: talented-artist
bio: Graham's second wife, 38. Stepmother to Ellie and Josh, and mum to Milo, 9, from an earlier relationship.
testimony:
  - id: upstairs
    asked: ["Where were you when your husband died?"]
    says: Upstairs with Milo from half nine, he'd been sick from the chocolate fountain. We watched the fireworks out the window. The hotel girl brought us a bucket, ask her.
  - id: phone
    asked: ["Why did you text him to come to the boathouse?"]
    says: I never! I left my phone on the table with my bag, next to Ray and his mum. Everyone knows my code, it's Milo's birthday, the kids play games on it.
  - id: marriage
    asked: ["Was it a happy marriage?"]
    says: I know what they all think. Five years, and he made me laugh every day. He was teaching my son to fish.
  - id: will
    asked: ["Who inherits?", "Was he changing his will?"]
    says: I get the house and the kids split the business. He was seeing the solicitor Tuesday, to add Milo and take someone off as executor. He didn't say who.
  - id: lately
    asked: ["Had Graham been acting differently?"]
    says: Ever since the care home rang about unpaid fees, three weeks ago. He sat up nights with his mum's bank statements. He kept saying, my own flesh and blood.
  - id: family
    asked: ["How does the family treat you?"]
    says: Denise calls me the hygienist. Ellie tries, bless her. Josh only rings when he wants something, and Ray's always been nice as pie.
  - id: caterers
    asked: ["Unpaid caterers?"]
    says: That's just Graham, he never paid anyone till the red letter. There's plenty of money.
  - id: accusation
    asked: ["You murdered him for the money."]
    says: Course, the gold digger did it. I had everything I wanted while he was alive, and now I've got to tell a nine-year-old.
