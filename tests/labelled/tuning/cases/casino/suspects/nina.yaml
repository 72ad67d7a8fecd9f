name: Nina Dragomir
archetype: wealthy-heir
bio: Vic's only child, thirty-four. Sings in the casino lounge.
testimony:
  - id: set
    asked: ["What were you doing between three and half past?"]
    says: My last set ended at two thirty. After that I was in my dressing room behind the lounge with a bottle of mezcal. Teo, my piano player, stayed till about three. Then it was just me until Gus knocked.
  - id: dad
    asked: ["Were you close to your father?"]
    says: He missed my whole childhood for this carpet. He was charming to strangers and a wall at home. I didn't speak to him for six years after Mom died. Lately he'd started standing at the back during my sets, and I was almost getting used to it.
  - id: fight
    asked: ["What did you two argue about last night?"]
    says: The sale. I found out from a bartender that Corvid's turning my lounge into a sports book. I went to his table around midnight and threw a drink at him. That's the last time I saw my father, wiping his tie.
  - id: will
    asked: ["Who inherits?"]
    says: Me, I guess, the building and about four million. Gus gets a fishing cabin. Lorna was down for ten percent, but Dad called his lawyer about that on Thursday. I've got some credit card debt, nothing to shoot anybody over.
  - id: noticed
    asked: ["Notice anything strange?"]
    says: The service elevator is right behind my wall. It went down a little after three and came up maybe twenty minutes later. Somebody got out in heels, walking fast. I never heard a shot.
  - id: names
    asked: ["Who wanted him dead?"]
    says: Everyone who ever lost a paycheck here. Desmond cried at the bar half the night over what he owed. Lorna's been jumpy since the sale came up, and she runs this place like it's hers. Not Gus, Gus worshipped him.
  - id: accusation
    asked: ["You killed your father for the money."]
    says: Wow. I threw a drink, that's my whole range. I wanted him to say sorry, and now he can't. Go to hell.
secrets:
  - id: card
    fact: You stole your father's spare key card last month to take petty cash.
    says: I took his spare card. I never had the code, it was useless.
    unlock: {topics: [will]}
