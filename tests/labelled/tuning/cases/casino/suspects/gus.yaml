name: Gus Tafoya
archetype: former-police-officer
bio: Head of security. Retired from the Washoe County sheriff's office.
knows:
  - You smelled Lorna's clove gum in the count room.
testimony:
  - id: post
    asked: ["Walk me through your shift."]
    says: On at ten, upstairs in surveillance until three. Then I went down to the floor for a drunk at the craps table and was with him till quarter of four. Two of my guards were there the whole time. It's in the incident report.
  - id: cameras
    asked: ["Why were the cameras off?"]
    says: Somebody shut down the corridor server with the admin password at 3:05. It came back by itself at 3:30. Three of us have that password, Vic, Lorna and me. I wasn't at the monitors or I'd have caught it.
  - id: body
    asked: ["Who found the body?"]
    says: I did, letting the count team in at four. He was in a chair at the table, one in the chest, still warm. No sign of a struggle. I checked for a pulse, backed everyone out and called it in.
  - id: gun
    asked: ["Whose gun is it?"]
    says: Vic's. A .38 with a pearl grip that he won off a singer in 1985. It lived in his desk drawer, loaded, and everybody upstairs knew it. That room's soundproof, so nobody would hear the shot.
  - id: mood
    asked: ["Was Vic acting any different recently?"]
    says: Yeah, for about two weeks. He had me haul nine years of count sheets up from storage and tell no one. I last saw him at two thirty by the elevator with a folder under his arm. He asked me if I'd ever been wrong about a friend.
  - id: background
    asked: ["How did you end up working here?"]
    says: Twenty-four years a deputy, then my knee went. Vic offered me the job eight years ago, and he paid for my wife's chemo without being asked. I run thirty guards and the cameras. Best boss I ever had.
  - id: garage
    asked: ["Did anyone leave the building around then?"]
    says: I pulled the valet stubs first thing. Only one staff car went out between three and four, and it's Lorna's Lexus. Nothing else odd all night. Take the ticket.
    grants: [valet_ticket]
  - id: theory
    asked: ["Cop to cop, who did it?"]
    says: Somebody he'd sit down with. Achebe is a loser, but he can't open that door. Nina, the daughter, is all mouth. Lorna has the access, and I hate thinking it.
  - id: accusation
    asked: ["You killed Vic and wiped the tapes."]
    says: I'd have taken that bullet for him. I've run that same play on plenty of people, so save it. Swab my hands if you want.
