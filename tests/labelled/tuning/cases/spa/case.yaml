title: Taking the Waters
language: en
summary: Dr Renata Szalai, owner of the Kestrel Springs spa, was found dead in the steam room at six on Monday morning. The door had been wedged from outside at about eleven on Sunday night and the heat turned to maximum.
victim: {name: Renata Szalai, background: A former dermatologist of 61 who built the spa on the fame of its spring water.}
places: [{id: steam-room}, {id: office}, {id: plant-room}, {id: yurt}, {id: lounge}, {id: laundry}]
evidence:
  - {id: paddle, name: Birch sauna paddle, description: Jammed through the steam room door handle.}
  - {id: band_log, name: Wristband log, description: "The manager's wristband opened the plant room at 10:52 pm."}
  - {id: flask, name: Flask of tea, description: "Beside the body; valerian, very strong."}
  - {id: tanker_notes, name: Clive's notebook, description: "Dates of eleven night deliveries of mains water, each signed for by Imogen.", available: false}
solution: {who: imogen, proof: [imogen.confession]}
