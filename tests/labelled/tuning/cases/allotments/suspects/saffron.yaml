name: Saffron Adeyemi
archetype: talented-artist
bio: A newcomer who keeps bees and doesn't believe in weeding. Found the body.
knows:
- You saw smoke from the hut's incinerator at half past nine.
testimony:
- id: friday
  asked:
  - "What were you doing that night?"
  says: Teaching yoga online till half eight. Then I cycled down to shut the hens in, about half nine.
- id: found
  asked:
  - "Tell me how you found him."
  says: Six on Saturday. I saw his boots sticking out of the leeks. His cap was still on.
- id: bees
  asked:
  - "The row about the bees?"
  says: One stung him and he wanted the hives gone. I called him a fascist.
- id: camera
  asked:
  - "You have a camera on your plot?"
  says: For hedgehogs. I haven't checked it. Have the card.
  grants:
  - clip
- id: noticed
  asked:
  - "Did you spot anything odd?"
  says: Somebody had a bonfire going behind the hut. Paper, by the smell.
- id: about
  asked:
  - "What do you do for a living?"
  says: Yoga and a bit of illustration. I got my plot in April.
- id: norris
  asked:
  - "Did you like him?"
  says: Not much. But he left seedlings on my path and pretended he hadn't.
