title: Burn Rate
language: en
summary: >
  Devin Rao, CEO of the sleep-tracking startup Lullo, was found dead in the server room at 6:30 this morning, hit on the head.
  He died around 1 a.m., after the launch party. The company was due to be sold on Friday.
victim: {name: Devin Rao, background: "Founder, 34, podcast regular, slept four hours a night."}
places:
  - {id: server-room, names: [server room]}
  - {id: roof, names: [roof, roof deck]}
  - {id: home, names: [home, apartment]}
  - {id: desks, names: [desk, open plan]}
evidence:
  - {id: trophy, name: Glass award, description: "Founder of the Year. Chipped, wiped, left in the dishwasher."}
  - {id: badge_log, name: Badge log, description: "Guest badge 07 opened the server room at 12:52 a.m."}
  - {id: slack, name: Unsent Slack message, description: "On Devin's phone: 'all hands 9am. I owe you all the truth'."}
  - {id: term_sheet, name: Term sheet, description: "Halcyon Health offers $80 million for Lullo."}
  - {id: garage_ticket, name: Garage record, description: "Grant's Porsche left the building at 1:19 a.m.", available: false}
solution: {who: grant, why: "Devin was about to admit the user numbers were fake.", proof: [grant.confession]}
