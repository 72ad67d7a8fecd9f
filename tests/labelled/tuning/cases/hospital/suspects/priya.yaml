name: Priya Nair
archetype: business-partner
guilty: true
bio: Surgical registrar. Has worked under Rourke for four years.
knows:
  - Rourke always slept from two until four unless bleeped.
testimony:
  - id: alibi
    asked: [Where were you between two and three?]
    says: Down in the canteen, doing discharge summaries on my laptop. It's shut at night but they leave the lights on. I had the place to myself.
    claims: [{where: canteen, from: "02:00", to: "03:00"}]
    lie: true
    broken_by: [swipe_log]
    when_broken: I came up for my charger. Two minutes, that's all.
  - id: rourke
    asked: [What was he like to work for?]
    says: Demanding. He threw a retractor at me in my first week. He also taught me everything I can do, so I put up with it.
  - id: last_seen
    asked: [When did you last see Dr Rourke?]
    says: About half one, scrubbing out after an appendix. He said he was going to lie down and not to bleep him.
  - id: okafor
    asked: ["What happened to Mrs Okafor?", "Tell me about the inquiry."]
    says: Routine gallbladder, last March. She bled overnight and we got her back to theatre too late. The hearing is on Monday and I've been told not to discuss it.
  - id: card
    asked: [Does anyone else use your swipe card?]
    says: I leave my lanyard lying about like everybody does. I haven't lent it to anyone, not knowingly.
  - id: insulin
    asked: [Could you get hold of insulin?]
    says: I prescribe it, I don't handle it. It lives in the ward fridge and the nurse in charge has the keys.
  - id: job
    asked: [I hear you're applying for a job]
    says: A consultant post in Leeds. The interview is next month and he was writing my reference.
  - id: maureen
    asked: [Ask about Maureen]
    says: Sister Doyle is the only person he ever apologised to. They go back a very long way, those two.
  - id: accusation
    asked: [You killed him.]
    says: I did chest compressions on that man for twenty-five minutes. Say that again and I'm ringing my union.
secrets:
  - id: confession
    fact: You drugged his coffee and injected him with insulin.
    says: I rang him three times the night she bled and he never came. He was going to say I never called. So I let him sleep.
    unlock: {broken: [alibi], evidence: [statement]}
