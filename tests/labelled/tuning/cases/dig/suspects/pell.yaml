name: Dr Crispin Pell
archetype: talented-artist
guilty: true
bio: The expedition's epigrapher and photographer, once the Professor's pupil.
knows:
  - Mrs Quennell writes her husband's books.
testimony:
  - id: evening
    asked: ["I should like to know how you spent the hours after supper, and whether anybody was with you."]
    says: In the darkroom, making enlargements until midnight. One is necessarily alone in a darkroom.
    claims: [{where: darkroom, from: "21:00", to: "23:59"}]
    lie: true
    broken_by: [fuel_log]
    when_broken: I sat there in the dark, then. I had things to think about.
  - id: king_list
    asked: ["What is so important about the tablet, and is it genuine?"]
    says: It supplies six unknown kings. I lifted it myself on the third of March, and it is perfectly genuine. I can't think why he had it in his pocket.
  - id: mentor
    asked: ["On what terms were you with the Professor?"]
    says: He picked me out at nineteen and I owe him everything. He mentioned it most days.
  - id: chair
    asked: ["Do you stand to gain anything by this?"]
    says: I suppose I may get his chair at Durham. Eleven hundred a year. It is indecent to think of it.
  - id: page
    asked: ["Who cut the page from the register?"]
    says: I've no idea. It lies open in the antika room, and the men use anything for cigarette papers.
  - id: supper
    asked: ["What was the last you saw of him?"]
    says: Crossing the courtyard with a lantern at about nine. He didn't say good night.
  - id: robbers
    asked: ["Have you formed any view as to who killed him?"]
    says: Tomb robbers, surely. There has been talk of gold in the village, and he must have surprised them.
  - id: curse
    asked: ["The curse?"]
    says: The inscription over the door is a receipt for barley. The newspapers improved it.
secrets:
  - id: confession
    fact: You forged the tablet and killed Quennell when he found out.
    cover: The tablet is real.
    says: I baked it in the cook's oven. He snapped it in front of me and said he would write to The Times.
    unlock: {broken: [evening]}
