name: Alf Tranter
archetype: loyal-butler
bio: Head printer and union man. Found the body.
knows:
  - The Grapes shut at eleven that night with a burst pipe.
  - You know the street door is locked at ten and only staff have keys.
testimony:
  - id: t1
    asked: ["Where were you when it happened?"]
    says: Press hall, ten till one, in front of thirty men.
  - id: t2
    asked: ["You found him?"]
    says: Took his copy up at one, same as always. Face down on the blotter, spike in his neck. I touched nowt.
  - id: t3
    asked: ["Why did the presses stop?"]
    says: Chit came down the tube at ten past twelve to change the front. Cost us twenty minutes. Here, I kept it.
    grants: [chit]
  - id: t4
    asked: ["What did you make of Garrity?"]
    says: Foul-mouthed old sod, but he stood his round and he kept his word.
  - id: t5
    asked: ["The strike threat?"]
    says: Sixty jobs. I said we'd stop the paper, not his heart. He was on our side any road.
  - id: t6
    asked: ["Ask about young Maltravers"]
    says: Couldn't find the press hall with a map.
  - id: t7
    asked: ["See anybody about?"]
    says: Somebody scrubbing at the washroom sink, quarter past twelve, the lad says. Collar and tie.
  - id: t8
    asked: ["When did you see him last?"]
    says: Half ten, at the stone. Said it was the best front page he'd ever had.
