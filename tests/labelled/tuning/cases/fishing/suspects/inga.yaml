name: Inga Isbister
archetype: loyal-butler
bio: Magnus's wife of thirty years. Keeps the boat's books and forty sheep.
knows:
  - You saw a torch moving by the ice house from your kitchen window.
  - Magnus never learned to swim.
testimony:
  - id: home
    asked: ["Where were you?"]
    says: Here. The power went at nine and I sat by the stove with my knitting. Only the dog can speak for me.
  - id: not-missed
    asked: ["Why didn't you raise the alarm when he did not come home?"]
    says: In a gale he slept aboard, to mind the ropes. I thought nothing until they came to the door.
  - id: husband
    asked: ["Tell me about Magnus.", "How were things between you?"]
    says: A hard man, and a silent one. He never lifted his hand to me. After we lost our boy we just lived alongside each other.
  - id: son
    asked: ["Your son?"]
    says: Davy was nineteen. He went down with the Marigold, along with Morag's man. They never found him.
  - id: hospital
    asked: ["Why did he go to the mainland last month?"]
    says: The hospital. It was in his lungs and they gave him till spring. He came back wanting to put things right, and started going to the kirk.
  - id: quota
    asked: ["Was he selling the boat?"]
    says: Boat and quota both, to a Dutch firm, for nine hundred thousand. It wasn't signed. It comes to me now and I don't want it.
  - id: supper
    asked: ["When did you see him last?"]
    says: Seven, at his tea. He wrote something at the table, put on his oilskin and kissed my head. He never did that.
  - id: brother
    asked: ["How did he get on with his brother?"]
    says: He and Erlend have not shared a table since their father's will. It's all noise with Erlend.
  - id: accusation
    asked: ["Did you kill your husband?"]
    says: I have given that sea two men. Get out of my kitchen.
