name: Basil Quill
archetype: talented-artist
bio: The curate, eighteen months in the parish. Plays the organ.
knows:
  - Mr Gedge took a bundle of yew clippings away in his motor on Friday.
testimony:
  - id: whereabouts
    asked: ["Account for your movements on the night."]
    says: I was in the organ loft from eight until nearly eleven, practising the anthem. It wants somebody to pump, and, well, I managed. Then I locked the church and walked to my lodgings over the post office. My landlady heard me come in.
  - id: himself
    asked: ["How did you come to this parish?"]
    says: I was at Keble, and then at a mission in Poplar until my chest gave out. The Bishop thought country air would do me good. I take the early service and the Sunday school. I have a hundred and twenty a year.
  - id: quarrel
    asked: ["I hear you and the rector had words."]
    says: On Thursday, in the vestry, about incense. He called me a popinjay and said he would write to the Bishop to have me moved. I am afraid I shouted. I admired him very much, which made it worse.
  - id: last_seen
    asked: ["Your last sight of the Canon?"]
    says: After evensong on Saturday, at half past six. He begged my pardon, which he had never done before. He said he had been angry with the wrong man. He looked dreadfully tired.
  - id: letter
    asked: ["Was anything troubling him?", "What came in Tuesday's post?"]
    says: He had a letter from the bank on Tuesday and was not himself afterwards. It concerned the money for the bells. He gave it to me to lock in the vestry chest. You had better take it.
    grants: [bank_letter]
  - id: suspects
    asked: ["Have you a notion who is responsible?"]
    says: One ought not to judge. Miss Thrupp is quite incapable of it, she is the finest person I know. The housekeeper was devoted to him. The churchwarden has been oddly anxious to know what the sermon would be about.
  - id: keys
    asked: ["Who has keys?"]
    says: There are three to the church, the Canon's, Mr Gedge's and mine. The rectory is another matter. Its front door is bolted at dusk, but the study has a French window that was never fastened. Half the parish came in that way.
  - id: accusation
    asked: ["You murdered your rector."]
    says: I am a priest! I have had uncharitable thoughts, and confessed them. I never did him the least harm.
secrets:
  - id: engaged
    fact: You are secretly engaged to Winifred, who pumped the organ that night.
    says: Winifred was with me. We are to be married.
    unlock: {topics: [whereabouts, quarrel]}
