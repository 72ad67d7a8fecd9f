name: Dougal MacAskill
archetype: loyal-butler
bio: Stillman and warehouse keeper for forty years. Found the body.
knows:
  - The tape on the fan switch is the gold kind used for gift boxes in the sales office.
  - You checked every washback on Friday afternoon and none was leaking.
testimony:
  - id: friday
    asked: ["Why weren't you at the ceilidh?", "Where were you?"]
    says: Somebody has to mind the stills. I was in the still house from six until two, across the yard from the tun room. There was nobody with me but the wireless. You can't leave a spirit run, and I wrote the readings every quarter hour.
  - id: finding
    asked: ["Tell me how you found him."]
    says: I went in at seven to steam number four and the air near knocked me down. The fan was off and the ladder lying on the floor. I looked over and he was curled at the bottom in his good kilt. I opened the doors and ran for the doctor.
  - id: murdo
    asked: ["You knew him a long time?"]
    says: We were at the school together, and I came here in sixty-nine. He was best man at my wedding. A hard master and a true friend, and never a quarrel that lasted past a dram. He came by at five on Friday, very low, and said the name was disgraced. I never saw him living after.
  - id: car
    asked: ["Was anybody about the place that night?"]
    says: A car came in the yard at quarter to nine with no lights on. A big quiet one, not an island car. I heard the fan stop a wee while after, and a clang. I thought it was Murdo at something, God help me.
  - id: gas
    asked: ["How does the gas kill?"]
    says: It's carbon dioxide off the ferment, and it lies in the bottom like water. With the fan on you're safe enough. With it off you've three minutes, and the sides are sixteen feet. Everyone who comes here gets told that.
  - id: warehouse
    asked: ["Is whisky going missing?"]
    says: The angels take two per cent and I'll not say they take it all. But cask 88 was moved in the spring while I was having my knee done, and the bung is new. There's three warehouse keys. Mine, Murdo's and Mr Sayle's.
  - id: others
    asked: ["Who would do such a thing?"]
    says: No islander. Catriona worshipped him, for all their shouting. The Japanese lady has better manners than any of us. Mr Sayle would sell his granny and charge for the box.
  - id: accusation
    asked: ["You left him to die."]
    says: I was forty yards away and I didn't go to look. That I'll answer for. But say I harmed him and, old as I am, I'll put you in the burn.
secrets:
  - id: dog
    fact: You draw a little whisky for yourself with a copper tube.
    cover: You never take a drop.
    says: A half bottle a week, down the trouser leg. Murdo knew fine.
    unlock: {topics: [warehouse]}
