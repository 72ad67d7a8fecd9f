name: Edith Garrow
archetype: loyal-butler
bio: The school matron, a former army nurse.
knows:
  - You saw Mr Fenwick washing his hands at the pump near midnight.
testimony:
  - id: alibi
    asked: [Where were you when the alarm went?]
    says: In the san with four cases of mumps. I wasn't taking them out in that frost for anybody. I smelt no smoke, so we stayed put all night.
  - id: injury
    asked: [Could he simply have fallen?, How did he die?]
    says: I saw enough heads at Tobruk. That was one blow from behind, with something round and heavy. A man who falls downstairs barks his shins, and he hadn't a mark on them.
  - id: cedric
    asked: [Were you close to Mr Aldous?]
    says: We played cribbage on Thursdays. People may make of that what they please. He was a kinder man than he let on.
  - id: health
    asked: [Had he seemed himself lately?]
    says: He'd not slept for a fortnight. I gave him six veronal tablets and he gave five back. He said he had to ruin somebody and didn't care for it.
  - id: laundry
    asked: [Anything odd in the laundry?]
    says: A master's gown, stuffed down among the boys' sheets this morning. Ripped, and white all up one sleeve. Take it.
    grants: [gown]
  - id: bunce
    asked: [Does the porter drink?]
    says: Bunce has a bad leg and a bottle for it. He wouldn't hurt a wasp.
  - id: will
    asked: [Who gets his money?]
    says: There's a sister at Worthing. He once said I should have the clock. I never asked for it.
secrets:
  - id: marriage
    fact: You and Aldous were going to marry at Christmas.
    cover: You were only friends.
    says: He had bought the ring. Second-hand, naturally.
    unlock: {topics: [cedric, will]}
