name: Jem Tolley
archetype: talented-artist
bio: Hired lad of seventeen who leads the horse.
testimony:
  - id: that_night
    asked: ["Where did you pass the night, boy?"]
    says: In the stable with Captain, sir, from nine till light. Never left him.
  - id: master
    asked: ["How did your master treat you?"]
    says: Strapped me some. Fed me regular, though, and bought me boots.
  - id: horse
    asked: ["The horse?"]
    says: Captain went lame at noon, off fore. Only a stone. Master said we'd have stopped at Tapper's anyhow.
  - id: lantern
    asked: ["Did you see anything?"]
    says: A lantern on the top gates as the church struck ten. Two men. It was a bull's-eye, like policemen have.
  - id: fight
    asked: ["What happened at the inn?"]
    says: Master knocked down a Fellows boatman at the Navigation, over whose turn at the lock. They shook hands after and that boat went on at eight.
  - id: wages
    asked: ["Were you owed money?"]
    says: Seven weeks at two shillings. I'll not see it now.
  - id: himself
    asked: ["Where do you come from?"]
    says: Tipton workhouse, sir. Three years on the Patience. I paint the roses on the cans.
  - id: last_words
    asked: ["When did you last set eyes on him?"]
    says: Half past nine, he looked in at the stable. Sober. Said we'd be honest folk tomorrow.
secrets:
  - id: leaving
    fact: You meant to run off to the railway next morning.
    cover: You are content on the boat.
    says: I'd my bundle packed for the railway, sir. That's all I was hiding.
    unlock: {topics: [wages]}
