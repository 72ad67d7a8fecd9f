name: Nuno Pardal
archetype: loyal-butler
bio: A rigger who doubles as night steward. He found the body.
knows:
  - Dr Rooke was teaching you mathematics.
testimony:
  - id: duty
    asked: ["Where was your station last night?"]
    says: Smoking room bar until half past one. Then the squall came and they sent me up to the tail to sew a tear in the fin. Old Brandão held my line the whole time. We came down just before three.
  - id: found
    asked: ["Describe how you found him."]
    says: Coming forward along the keel at three, by frame ninety. He was on his face under cell eleven, his torch still burning. The back of his head was all blood. I felt for his breath and rang the control car.
  - id: spanner
    asked: ["Whose spanner?"]
    says: Mine, it has my number. I leave it on a hook at frame ninety for the ballast cocks. It is bronze and weighs two kilos. I last used it at noon, and anyone passing could lift it.
  - id: leaks
    asked: ["Is something wrong with the ship?"]
    says: The new cells are rotten, senhor. Cheap cloth, you can put a thumb through it. We patch ten and eleven every watch. I cut that scrap for the Doctor yesterday, and the office told us to keep our mouths shut.
  - id: the_doctor
    asked: ["Did you know Dr Rooke well?"]
    says: He was the only gentleman who knew my name. He lent me books and said I could be a draughtsman. Hard if you tied a bad knot, but fair. I last spoke to him at supper time, when he asked for the patch list.
  - id: book
    asked: ["Who was in the smoking room?"]
    says: Only Sir Lucan, after midnight. It has an airlock, and everybody must sign in and out because of the lighter. The boy on the door keeps the book. You can see for yourself.
    grants: [bar_book]
  - id: union
    asked: ["They say you are an agitator."]
    says: I got up a petition for parachutes and night pay. Nineteen signed. For that the chairman calls me a Bolshevik and will put me off at Rio. I send my wages to my mother in Setúbal.
  - id: guess
    asked: ["Who would you put your money on?"]
    says: Not crew, we have our own rope-soled shoes and need no felt ones. The Captain never left the car. The senhora is frightened even of the stairs. That leaves the chairman, but who will believe me?
  - id: accusation
    asked: ["You struck him down."]
    says: Yes, hang the rigger, it is cheapest. I would have cut off my hand first. Ask Brandão where I was.
