name: Meredith Tate
archetype: business-partner
bio: Vice president of acquisitions at Summit Resorts. Arrived two days ago and does not ski.
knows:
  - Nils was snoring on the couch by a quarter to twelve.
testimony:
  - id: deal
    asked: [What is your business here?, Was she going to sign?]
    says: I came to buy the mountain. Four million, very fair. She said no on Thursday, and yesterday she said I wouldn't want it once I'd heard about the liability.
  - id: alibi
    asked: [Where were you when the lights went out?]
    says: In the lounge, running numbers and watching the son drink. I stayed until the power came back and went up at twelve-fifteen.
  - id: window
    asked: [See anything outside?]
    says: A headlamp, during the blackout, heading for the sauna. Moving fast, like someone who knew where the path was under all that.
  - id: side_deal
    asked: [Did you have an arrangement with Nils?]
    says: A consulting fee if he talked her round. Fifty thousand. It's perfectly standard.
  - id: impression
    asked: [What did you make of her?]
    says: I met her three times and she terrified me. I'd have hired her in a second.
  - id: who
    asked: [Who do you think did it?]
    says: I'd look at who isn't getting rich. For money, all anyone had to do was wait.
