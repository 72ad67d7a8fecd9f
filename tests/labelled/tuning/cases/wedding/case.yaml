format: 1
title: Something Borrowed
language: en
summary: >
  Graham Whitlock, father of the bride, was found dead in the boathouse at Larkmere Hall during his daughter Ellie's
  wedding reception on Saturday. He had been hit on the head at about ten, while the guests were watching the fireworks.
  Earlier he'd given a speech nobody enjoyed.
victim:
  name: Graham Whitlock
  background: 63, owned a chain of carpet showrooms. Twice married, two children.
places:
  - {id: boathouse}
  - {id: terrace, names: [terrace, lawn]}
  - {id: marquee, names: [marquee, tent]}
  - {id: car-park, names: [car park]}
  - {id: bedrooms, names: [bedroom, upstairs]}
evidence:
  - id: bottle
    name: Champagne magnum
    description: Unopened, found in the reeds, blood on the base.
  - id: cards
    name: Speech cue cards
    description: In Graham's pocket. The last card, never read out, says "And now the truth about this family."
  - id: buttonhole
    name: Crushed buttonhole
    description: A white rose on the boathouse floor. Graham was still wearing his own.
  - id: text
    name: Text message
    description: Sent to Graham from Tasha's phone at 9.41, "Boathouse. Now."
  - id: video
    name: Fireworks video
    description: Nana Peg alone in her wheelchair on the terrace, from 9.52 to 10.09.
    available: false
solution:
  who: ray
  why: Graham had found out that Ray sold their mother's house and gambled the money.
  proof: [ray.confession]
