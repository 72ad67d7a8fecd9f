name: Imogen Thwaite
archetype: business-partner
guilty: true
bio: General manager, and Renata's junior partner for nine years.
knows:
  - Renata took a steam alone every night at half past ten.
  - You know the CCTV does not cover the wet areas.
testimony:
  - id: whereabouts
    asked: ["Take me through your Sunday night."]
    says: I was in my office from ten until midnight doing the payroll. Nobody was with me, the night porter had called in sick. I didn't leave my desk once. Then I drove home to the village and went straight to bed.
    claims: [{where: office, from: "22:00", to: "23:59"}]
    lie: true
    broken_by: [band_log]
    when_broken: I popped down to check a pump. It takes two minutes, I forgot.
  - id: renata
    asked: ["How did you and Renata get along?"]
    says: She hired me off a hotel front desk and made me a partner, so I owed her a great deal. She was brilliant and quite impossible, she'd refold towels behind the staff. We bickered over budgets but never seriously. This past fortnight she'd gone quiet and kept asking for old invoices.
  - id: last_seen
    asked: ["When did you last see her?"]
    says: About quarter past ten, passing reception in her robe. She had her flask with her. She said we'd talk in the morning and I said goodnight.
  - id: suspects
    asked: ["Who do you suspect?"]
    says: I hate to say it, but Bence was screaming at his mother over dinner and he's always broke. Marisol had a grievance about tips and makes that tea. And Mr Ottaway creeps about the corridors at all hours. I'd start with the son.
  - id: shares
    asked: ["What happens to the business now?", "Was the spa being sold?"]
    says: I hold thirty per cent and the rest goes to Bence. The Aurelle hotel group offered six million in March. Renata agreed, then last week she got cold feet. I suppose the sale will go ahead now.
  - id: water
    asked: ["Is anything wrong with the spring?"]
    says: The spring is perfectly healthy, thirty-eight degrees as it has been since the Romans. It's tested every quarter. If people have seen a tanker, that's heating oil. We take it at night so as not to disturb the guests.
  - id: controls
    asked: ["Who can get at the steam controls?"]
    says: They're in the plant room, which opens with a senior wristband. That's mine, Renata's and Bence's. The steam room itself has no lock. The alarm cord has been out of order since Thursday and I had an engineer booked.
  - id: job
    asked: ["What is your role here?"]
    says: I'm general manager. Bookings, wages, suppliers, complaints, everything that doesn't smell of lavender. I've been here twelve years, nine as a partner.
  - id: accusation
    asked: ["You killed her."]
    says: That is an outrageous thing to say. I gave that woman twelve years of weekends. Say it again and you can say it to my solicitor.
secrets:
  - id: confession
    fact: You shut Renata in because she found that the spring was dry and meant to tell the buyers.
    cover: The spring is fine and you never went near her.
    says: The spring failed two years ago. She was going to tell everyone, and I'd have had nothing.
    unlock: {broken: [whereabouts], evidence: [tanker_notes]}
