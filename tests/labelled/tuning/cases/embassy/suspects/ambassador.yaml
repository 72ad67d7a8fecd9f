name: Casimir Dolvane
archetype: wealthy-heir
bio: The ambassador, last of an old family.
knows:
  - The gates were shut at half past nine and no guest went above the first floor.
testimony:
  - id: movements
    asked: ["Where was Your Excellency during the fireworks?"]
    says: On the terrace, between the Papal Nuncio and the Swedish minister. I gave the toast at five to ten and did not stir until the alarm was raised. Two hundred people can confirm it. I noticed nothing but the rockets, and that my wife was not beside me.
  - id: merisk
    asked: ["What was your opinion of Merisk?"]
    says: He was sent three years ago to watch us, and he watched. A butcher's son, teetotal, without family or small talk. We disliked each other with perfect courtesy. This last week he was almost cheerful, which I found alarming.
  - id: last_word
    asked: ["When did you last have a word with him?"]
    says: At half past nine, at the foot of the staircase. He asked for ten minutes in the morning on a grave matter. Then he went up to send a cable.
  - id: leak
    asked: ["Is there a spy in this embassy?", "What does the telegram mean?"]
    says: Since spring our instructions have been known to the other side before I have read them. Twice the diplomatic bag arrived with its seals lifted. Merisk was flying home on Friday to give the Minister a name. He did not confide it to me.
  - id: recall
    asked: ["Are you being recalled?"]
    says: There is talk of it. Merisk reported that I overspend on entertaining, by some ninety thousand schillings. We had sharp words about it on Monday. His death does not help me, the report has already gone.
  - id: fireworks
    asked: ["Who changed the time of the fireworks?"]
    says: They were set down for eleven. Major Halm advised ten, as he expected rain. There was not a cloud. The press took a picture of the garden, you may have it.
    grants: [photograph]
  - id: others
    asked: ["Whom among your people do you suspect?"]
    says: One does not care to speculate. Miss Brusk sees every cable, and has been seen in cafés with a foreigner. Major Halm is a decorated officer, though unlucky at cards. My wife is of course out of the question.
  - id: accusation
    asked: ["You had him killed."]
    says: You are standing on Valdorian soil as my guest. I enjoy full immunity and have no need of it. Withdraw that, or I shall have you shown to the gate.
