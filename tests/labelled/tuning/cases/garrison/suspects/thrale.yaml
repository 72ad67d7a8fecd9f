name: Mrs Lavinia Thrale
archetype: talented-artist
bio: The Major's widow, twenty years his junior.
testimony:
  - id: headache
    asked: ["How was your evening employed, ma'am?"]
    says: I had the headache and took the air near the chapel. I was indoors again by a quarter past nine.
  - id: husband
    asked: ["Did he use you kindly?"]
    says: He never struck me and he never asked me a question. We were six years married.
  - id: sleepless
    asked: ["Had you perceived any alteration in him?"]
    says: He had not slept since the practice on Friday, when three guns would not fire. He said that there was a traitor in the fort.
  - id: pension
    asked: ["What provision is made for you?"]
    says: Seventy pounds a year, and I must quit these rooms within the month.
  - id: lieutenant
    asked: ["There is talk of you and Mr Avenel."]
    says: There is talk of everything in a fort. He lends me books.
  - id: letter
    asked: ["Who brought the note?"]
    says: It was pushed beneath our door before dinner. It smelled of cheese and lamp oil.
