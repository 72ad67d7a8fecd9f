name: Kagiso Molefe
archetype: former-police-officer
bio: Head guide, formerly with the anti-poaching unit. Found the body.
knows:
  - You saw Piet copying dates out of the flight log.
testimony:
  - {id: night, asked: ["What were you doing last night?"], says: "Walked the guests to their tents at ten, then cards with the cook until midnight."}
  - {id: body, asked: ["How did you find him?"], says: "Vultures, at first light. He had been dragged to the water, and the claw marks were made with a knife."}
  - {id: boss, asked: ["What kind of man was he?"], says: "Loud, fair. He paid for my daughter's school."}
  - {id: mood, asked: ["Had he changed recently?"], says: "Since we lost the rhino he trusted nobody. He sat at the hide every night."}
  - {id: rifle, asked: ["The rifle?", "Who can open the gun safe?"], says: "I locked it up at seven. The key hangs in the office, and all the staff know it. The pilot too."}
  - {id: duchess, asked: ["Ask about the rhino"], says: "Duchess. Killed three weeks ago for her horn. Only someone who knew the collar frequency could have found her."}
  - {id: heard, asked: ["Hear the shot?"], says: "One bang, under the thunder. Then an engine going east."}
  - {id: unit, asked: ["Why did you leave the unit?"], says: "I arrested a minister's nephew. I have been guiding eight years now."}
  - {id: rudi, asked: ["Ask about Rudi"], says: "A good pilot. He flies very low for a man carrying vegetables."}
