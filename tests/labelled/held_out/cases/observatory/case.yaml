format: 1
title: Bad Seeing
language: en
summary: >
  The Andes, July 1974. Professor Anton Reiss, director of the Cerro Mudo observatory, fell from the observing platform of the great dome at about one in the morning.
  The safety chain had been unbolted. Snow has closed the only road since Tuesday.
victim:
  name: Anton Reiss
  background: Director for eighteen years, famous for a comet that bears his name.
places:
  - {id: dome, names: [dome, platform]}
  - {id: darkroom, names: [darkroom]}
  - {id: lodge, names: [lodge, kitchen, library]}
  - {id: shed, names: [generator shed]}
evidence:
  - {id: spanner, name: Spanner, description: "Fits the bolt of the safety chain. Found in the snow below the catwalk."}
  - {id: logbook, name: Observing log, description: "The last entry is at 00:48. The page before it has been torn out."}
  - {id: flask, name: Thermos flask, description: "On the platform. Cocoa, heavily laced with pisco."}
  - {id: plate, name: Glass plate 4471, description: "Shows a new supernova. The initials I.V. have been scratched off the envelope.", available: false}
  - {id: radio_slip, name: Radio message, description: "Reiss to the trustees: Lindqvist's data invented, dismissal to follow.", available: false}
solution: {who: lindqvist, proof: [lindqvist.confession]}
