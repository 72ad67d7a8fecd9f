name: Piers
archetype: loyal-butler
bio: A novice of sixteen who waited on the prior. A foundling.
knows:
  - You smelled beeswax and incense by the prior's window.
testimony:
  - id: t1
    asked: [Did you carry the wine to him?]
    says: Yes, master, straight after Compline, like always. I set it on the ledge and he wasn't there yet. I put nothing in it, I swear by the Rood.
  - id: t2
    asked: [Where did you go afterwards?]
    says: To the dorter, to sleep. I was in my bed until the bell.
  - id: t3
    asked: [How did he treat you?]
    says: He beat me when I nodded in choir. But he was teaching me my letters, and when I had the fever he gave me his own blanket.
  - id: t4
    asked: [Was anything troubling him of late?]
    says: Since Sunday he'd eaten nothing. He had me hold the ladder while he dusted the shrine, and he came down white as milk.
  - id: t5
    asked: [Did you see or hear anyone near his chamber?]
    says: Only steps in the cloister. Slow ones, and a sort of clicking, like old knees.
  - id: t6
    asked: ["Brother Gervase?"]
    says: He gives us honey cakes to tell him what's said in the prior's room. I only told him small things.
  - id: t7
    asked: [Why is your habit muddy?]
    says: I fell by the fishpond. Fetching water. It's slippery there.
  - id: t8
    asked: [How did you come to the abbey?]
    says: I was left at the gate in an eel basket. I'm to take my vows at Easter. I suppose I want to.
  - id: accusation
    asked: [You put the poison in the cup.]
    says: No! Oh please, master, they'll hang me. I only carried it!
secrets:
  - id: girl
    fact: You climbed the wall to meet the miller's daughter.
    cover: You were in bed.
    says: I went over the wall to see Maud. We only talked.
    unlock: {topics: [t2, t7]}
