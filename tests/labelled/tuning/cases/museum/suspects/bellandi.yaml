name: Cosimo Bellandi
archetype: talented-artist
bio: The museum's restorer and maker of plaster casts, from Lucca.
testimony:
  - {id: evening, asked: ["State where you were last night."], says: "In my workshop in the basement until eight, then at Gatti's in Saffron Hill playing cards until midnight. Ask the padrone, I owe him three shillings."}
  - {id: dispute, asked: ["Were you on bad terms with Sir Erasmus?"], says: "On Monday I asked for his niece. He called me an organ grinder and gave me a month's notice. I shouted, yes. I did not see him again."}
  - {id: copies, asked: ["Did you make this scarab?"], says: "It is mine, and beautiful. Twenty-two copies I made, ordered on trustees' notepaper. For schools, they told me."}
  - {id: tackle, asked: ["Could one man lower that lid?"], says: "With my hoist, a child. I showed the trustees last week and they each had a turn. But I did not oil it. Someone wished it quiet."}
  - {id: honoria, asked: ["What are your feelings for Miss Quill?"], says: "She is the best scholar in this building and they give her a stool. I would marry her with nothing."}
  - {id: trade, asked: ["What is your occupation here?"], says: "I give the pharaohs back their noses. Nine years, at thirty shillings a week."}
