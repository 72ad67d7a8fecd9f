name: Saga Lindqvist
archetype: talented-artist
bio: A guest, Swedish wildlife photographer, in her third week at the camp.
knows:
  - Horn from this district is leaving by air.
testimony:
  - {id: tent, asked: ["Where did you spend the night?"], says: "Tent four, editing pictures. We are not allowed out after ten."}
  - {id: why_here, asked: ["What brings you here?"], says: "A book on owls. I have done this work for fifteen years."}
  - {id: host, asked: ["Did you know him?"], says: "Only as my host. A show-off, but he really loved the animals."}
  - {id: supper, asked: ["When did you last talk with him?"], says: "At the fire, about nine. He promised me a big story tomorrow."}
  - {id: saw, asked: ["Notice anything odd?"], says: "A torch in the office near midnight, and a metal door closing."}
  - {id: cameras, asked: ["Your camera traps?", "Any pictures from last night?"], says: "I have one at the waterhole. I have not dared to look. Take the card.", grants: [photo]}
  - {id: wife, asked: ["What about Annelie?"], says: "She has not cried. She was phoning a lawyer before breakfast."}
secrets:
  - id: reporter
    fact: You are an undercover reporter, invited by Piet.
    says: There is no owl book. Piet asked me here to expose the horn trade.
    unlock: {topics: [why_here, supper]}
