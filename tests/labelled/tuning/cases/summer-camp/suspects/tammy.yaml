name: Tammy Rusk
archetype: loyal-butler
bio: Head lifeguard, 20. Found him.
testimony:
  - id: alibi
    asked: ["Where'd you go after the bonfire?"]
    says: Okay, I took a canoe to the island with Skip. Eleven to one. Don't tell my mom.
  - id: found
    asked: ["Tell me about this morning."]
    says: I was putting out the lane ropes at seven and saw his sneaker under the dock. I did CPR but he was so cold.
  - id: gus
    asked: ["Did you like Gus?"]
    says: He was like my dad. I've come here free since I was eight.
  - id: july
    asked: ["The kid who nearly drowned"]
    says: Joey Marsh. I looked away for ten seconds. Gus yelled, but he didn't fire me.
  - id: saw
    asked: ["See or hear anything weird?"]
    says: Two men arguing, over the water. One yelled "Dad left it to both of us." I figured it was a radio.
  - id: boathouse
    asked: ["Is the boathouse kept locked?", "The oar?"]
    says: There's a padlock but everyone knows it's 1963. The oars are racked right inside the door.
  - id: who
    asked: ["Who would hurt him?"]
    says: Nobody! Some drifter, maybe?
