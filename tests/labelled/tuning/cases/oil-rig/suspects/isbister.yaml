name: Freya Isbister
archetype: talented-artist
bio: The radio operator, a Shetlander and the only woman aboard.
testimony:
- id: watch
  asked:
  - "Where did you spend the night?"
  says: In the radio room, on watch from ten till six. I was talking to the standby boat every half hour, and it's all in
    the log. At two I was taking down the forecast from Wick. I never left the set.
- id: last
  asked:
  - "When was the last time you saw Torquil?"
  says: He came in at a quarter past one to ask if there was an answer from shore. I had to tell him nothing had gone. He
    went very quiet and rang somebody on the internal phone. He said, the mud room then, and put on his jacket.
- id: telex
  asked:
  - "Did he try to send a message?"
  says: He handed in a telex for the inspectorate at nine. All traffic goes past the manager, and it came back marked hold.
    I was told the aerial was to be down. It wasn't, and I kept the form.
  grants:
  - telex
- id: friend
  asked:
  - "Were you close?"
  says: He was like an uncle to me. When I first came out he put a bolt on my cabin door without being asked. We did the crossword
    on Sundays. This last week he was off his food and said he'd been made a liar of.
- id: whisky
  asked:
  - "Did he drink?"
  says: Never a drop. He was a Free Church elder and his father died of it. Whoever put that bottle on him didn't know him,
    or thought you wouldn't ask.
- id: job
  asked:
  - "What's your job here?"
  says: Radio, telex, helicopter lists and the men's calls home. I've been out two years, fortnight on and fortnight off.
    Before that I was with the Coastguard in Lerwick.
- id: others
  asked:
  - "Is there anyone you suspect?"
  says: I have to work here. Wade is all noise, and Benny wouldn't hurt anything he couldn't fry. Mr Galbraith asked me at
    seven whether I keep copies. He asked that before he asked who'd told the wife.
- id: accusation
  asked:
  - "You're the killer."
  says: I sat on his message, and I'll have that with me all my life. But I never touched him. Read the log.
