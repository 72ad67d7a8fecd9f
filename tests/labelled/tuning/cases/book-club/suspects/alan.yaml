name: Dr Alan Prewitt
archetype: business-partner
guilty: true
bio: Local GP, widower, the only man in the club.
testimony:
  - {id: alibi, asked: ["Where did you go during the break?"], says: "Out to my car, to take a call from a patient. Fifteen minutes.", lie: true, broken_by: [call_log], when_broken: There was no call. I needed a moment.}
  - {id: maureen, asked: ["Your opinion of Maureen?"], says: Formidable. A neighbour and patient for twenty years. We were cordial.}
  - {id: last_seen, asked: ["When did you see her last?"], says: "Nine, carrying her manuscript off to the conservatory."}
  - {id: injury, asked: ["Cause of death?"], says: One blow behind the ear with that owl. Anyone could lift it. I pronounced her myself.}
  - {id: novel, asked: ["Are you in her novel?"], says: I gather there's a doctor in it. I haven't read a page.}
  - {id: wife, asked: ["How did your wife die?"], says: "Helen died at home three years ago, after a long illness. It isn't relevant."}
  - {id: culprit, asked: ["Who'd do such a thing?"], says: An intruder. The garden gate is never bolted.}
secrets:
  - {id: confession, fact: Chapter nine tells how you overdosed your wife. You killed Maureen and took it., says: She had the dose right. She even had the date., unlock: {broken: [alibi]}}
