name: Erlend Mouat
archetype: business-partner
guilty: true
bio: First Assistant Keeper, eleven years on the rock and twice passed over for promotion.
knows:
  - The lens stops turning unless the clockwork is wound every half hour.
testimony:
  - id: whereabouts
    asked: ["Where were you when the light failed?"]
    says: In the fog house, from midnight until two, nursing the engine. She runs hot and cannot be left. I was by myself, as a man always is on that duty. There is no window on the tower side, so I never knew we were dark.
    claims: [{where: fog-house, from: "00:00", to: "02:00"}]
    lie: true
    broken_by: [horn_card]
    when_broken: She stalled, then, and I went across the yard for a spanner. It took some finding.
  - id: principal
    asked: ["What sort of man was Isbister to serve under?"]
    says: Exact. He ran a white glove over the brass every Saturday and read us Scripture at meals. Eleven years I ate at his table and he never used my Christian name. We did not quarrel, for there was no quarrelling with him.
  - id: last_saw
    asked: ["When did you last see the Principal alive?"]
    says: A few minutes before midnight, at the tower door. He was going up to take the middle watch with his tea can in his hand. He told me to keep the horn going and that he would want a word in the morning. He did not say what about.
  - id: oil
    asked: ["Is there paraffin missing from the store?", "What irregularity was he reporting?"]
    says: Sixty gallons short on the half year, by his count. Casks leak, sir, and I told him so. He and I held the only keys to the oil store. If that is what his letter to the Commissioners was about, it was a waste of a stamp.
  - id: promotion
    asked: ["Who gets his post now?"]
    says: I act as Principal until the Commissioners say otherwise. It is twelve pounds a year more and the better house. Twice I was put up for a station of my own, and twice his report sank me. I would have had it in the spring regardless.
  - id: crank
    asked: ["How did the winding crank get into the rain butt?"]
    says: I could not tell you. It hangs on a hook in the lightroom and weighs seven pounds. All three keepers handle it every watch. I had to wind with the spare when we relit.
  - id: suspects
    asked: ["Who do you suspect?"]
    says: The boy Davie was to be dismissed for sleeping on watch, and he wept with rage over it. Then there is Captain Rasmussen, who came out of the sea with no papers and walks about at night. I would not say a word against Mrs Isbister.
  - id: accusation
    asked: ["You killed him."]
    says: I have kept this light eleven years without a mark against me. Put that in writing and I will answer it before the Sheriff. Until then I have a lamp to trim.
secrets:
  - id: confession
    fact: You sold the station's oil to the herring boats and struck Isbister with the crank when he wrote it in the log.
    says: He read me the entry aloud, like a lesson. The crank was in my hand before he finished.
    unlock: {broken: [whereabouts]}
