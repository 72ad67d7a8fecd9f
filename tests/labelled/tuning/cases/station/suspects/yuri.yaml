name: Yuri Tamm
archetype: loyal-butler
bio: Chief engineer. Maintains the locks and life support.
knows:
  - Castell borrowed a pair of work gloves on Monday.
testimony:
  - id: t1
    asked: ["Where were you at 03:12?"]
    says: Workshop. Rebuilding a pump. Alone, unless you count the pump.
  - id: t2
    asked: ["Could the airlock have malfunctioned?"]
    says: No. Three interlocks, I tested them Sunday. Somebody stood at the panel, typed a code and held the lever five seconds.
  - id: t3
    asked: ["Who has override codes?"]
    says: Commander, first officer, me. The log does not say whose. I asked for that to be fixed two years ago.
  - id: t4
    asked: ["Is this your glove?"]
    says: From my rack, yes. Everything of mine smells of coolant. The rack is not locked and people borrow.
  - id: t5
    asked: ["What happened to the cameras?"]
    says: Not broken. Put in diagnostic mode at 02:58, and that is done only from the bridge. I pulled the seat telemetry for the watch. Take it.
    grants: [chair_data]
  - id: t6
    asked: ["Oxygen?"]
    says: Reports say ninety days reserve. I knock on the tanks and I hear maybe fifty. I told the commander last week and she went very quiet.
  - id: t7
    asked: ["What did you think of the commander?"]
    says: Nine years I served with her. She read every page I ever gave her. There will not be another one.
  - id: t8
    asked: ["Are you running a still?"]
    says: There is a solvent recovery apparatus. It recovers solvent.
secrets:
  - id: still
    fact: You distil vodka behind the heat exchanger and were drunk that night.
    says: It is vodka. I was drunk. If I was sober I would have seen the lock light come on.
    unlock: {topics: [t8], min_suspicion: 40}
