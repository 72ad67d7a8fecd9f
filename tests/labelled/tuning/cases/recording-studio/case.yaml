title: Dead Air at Tin Roof
language: en
summary: >
  Producer Cal Duquesne was found strangled with a guitar cable in the control room of Tin Roof Studios at 7am on Friday.
  He died between 1 and 2am, on the last night of sessions for Juno Abara's comeback album.
victim:
  name: Cal Duquesne
  background: Owner of the studio, three Grammys, name on a lot of songs he didn't write.
places:
  - {id: control-room, names: [control room, desk]}
  - {id: lounge, names: [lounge, kitchen]}
  - {id: roof, names: [roof]}
  - {id: hotel, names: [hotel]}
  - {id: diner, names: [diner, taco place]}
evidence:
  - {id: cable, name: Red guitar cable, description: "Coiled neatly after use, over-under."}
  - {id: split_sheet, name: Torn split sheet, description: "Credits the single 'Low Tide' entirely to Cal."}
  - {id: drive_bay, name: Empty drive bay, description: "The album's master drive is gone."}
  - {id: door_log, name: Keypad log, description: "Tess's code opened the alley door at 1:22am.", available: false}
solution: {who: tess, proof: [tess.confession]}
