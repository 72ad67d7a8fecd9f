format: 1
title: The Last Vintage
language: en
summary: >
  Burgundy, October 1926. On the morning after the harvest supper, Augustin Ferrand was found at the bottom of a
  fermenting vat in his own vat house, suffocated by the fumes. The ladder had been drawn up and the shutters closed
  from outside.
victim:
  name: Augustin Ferrand
  background: Seventy, a widower, master of the Clos Ferrand. Lost his only son at Verdun.
places:
  - {id: vat-house, names: [vat house, cuverie]}
  - {id: barn}
  - {id: house, names: [house, kitchen]}
  - {id: guest-room, names: [guest room]}
  - {id: cellar}
evidence:
  - id: lantern
    name: Stable lantern
    description: Found beside the vat, its candle hardly burnt.
  - id: deed
    name: Unsigned deed of sale
    description: For the top parcel, Les Corbeaux. The buyer's name is left blank.
  - id: cigar
    name: Cigar end
    description: Trodden into the mud beneath the vat house shutters.
  - id: watch
    name: Pocket watch
    description: Augustin's, full of wine, stopped at twenty to twelve.
  - id: waybill
    name: Railway waybill
    description: Forty casks of Algerian red, consigned to E. Pell, care of the Clos Ferrand.
    available: false
  - id: slippers
    name: Evening shoes
    description: Mr Pell's, left out for cleaning at dawn, caked with yard mud and grape skins.
    available: false
solution:
  who: pell
  why: Augustin had discovered that cheap wine was being sold under his label.
  proof: [pell.confession]
