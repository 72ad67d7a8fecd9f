name: Helen Rourke
archetype: wealthy-heir
bio: The victim's estranged wife, a solicitor.
testimony:
  - id: visit
    asked: [Why did you come to the hospital so late at night?]
    says: To make him sign the divorce papers. It's the only place he can't pretend to be out. I left him in the ward office at half past eleven, unsigned and shouting.
  - id: alibi
    asked: [Where did you go afterwards?]
    says: I sat in my car until about three, listening to the World Service. I wasn't fit to drive. The barrier ticket will bear me out.
  - id: marriage
    asked: [Tell me about your marriage.]
    says: Twenty-six years, of which he attended perhaps four. I moved out at Easter. There was nobody else, on either side, which is rather sadder.
  - id: money
    asked: [Who inherits?]
    says: I do. The house, the pension and a four hundred thousand pound policy. After the divorce it would have been half. I can do the sum as well as you.
  - id: envelope
    asked: [Did you take anything from his office?]
    says: I scooped up some pages of his with my own, by mistake. It's his statement for Monday. He hangs that poor registrar out to dry. Have it.
    grants: [statement]
  - id: health
    asked: [Was he diabetic?]
    says: Certainly not. He took nothing but claret. He'd been to see a neurologist in June, but he wouldn't tell me why.
  - id: accusation
    asked: [You murdered your husband.]
    says: I was divorcing him. It's slower, but it's legal. Caution me or withdraw that.
