name: Marisol Etcheverry
archetype: talented-artist
bio: Communications director, and acting campaign manager as of this morning.
knows:
  - You got a missed call from Nolan at 10:24 with no message.
  - Larkspur LLC has no website and no staff.
testimony:
  - {id: timeline, asked: ["Give me your movements last night."], says: "Spin room till eleven, lying to reporters. I'm live on Channel 8 at 10:20, go look."}
  - {id: nolan, asked: ["What was he like as a boss?"], says: "Brilliant, gross, threw staplers. He hired me out of a Denny's. I wanted his job and I wanted him to be proud when I took it."}
  - {id: fight, asked: ["I hear you two fought."], says: "Wednesday, about an attack ad on Brandvold's kid. I said no, he said I was soft, I said drop dead. Great choice of words."}
  - {id: "off", asked: ["Was anything bothering him?"], says: "Since Monday he'd stopped yelling. Door shut, spreadsheets. He skipped the debate to stay at his desk, which is insane."}
  - {id: leak, asked: ["Who's the leak?", "Whose is the burner phone?"], says: "Not mine. Our schedule keeps reaching the other side a day early. It's somebody who does the photocopying."}
  - {id: promotion, asked: ["What do you get out of his death?"], says: "His title for three days and his win bonus, fifty grand, if we win. Yes, I know how it looks."}
  - {id: whitlocks, asked: ["Tell me about the Whitlocks."], says: "Off the record? She's the real thing. He's a golf shirt with debts. Separate rooms since June."}
  - {id: accusation, asked: ["I think you did it."], says: "On live television? Wow. No comment, and that's a first."}
