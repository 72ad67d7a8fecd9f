format: 1
title: Three Knocks for Yes
language: en
summary: Harrogate, November 1921. The gas was put out for a sitting at nine last night, and when it was lit again at half
  past, Dr Lucian Thirkell was dead in his chair by the curtained cabinet, a hatpin in the back of his neck. He had been sitting
  apart from the circle to observe.
victim:
  name: Dr Lucian Thirkell
  background: An investigator for the Psychical Inquiry League who had ruined eleven mediums.
places:
- id: parlour
  names:
  - parlour
- id: cabinet
  names:
  - cabinet
- id: scullery
  names:
  - scullery
- id: hall
  names:
  - hall
evidence:
- id: hatpin
  name: Jet hatpin
  description: Nine inches of steel, lately sharpened on a stone.
- id: muslin
  name: Luminous muslin
  description: Two yards, painted to glow, stuffed behind the harmonium.
- id: notebook
  name: Thirkell's notebook
  description: The last entry reads "Fund accounts. Speak to the treasurer."
- id: glove
  name: Stuffed glove
  description: A man's kid glove filled with warm sand.
  available: false
- id: passbook
  name: Memorial fund passbook
  description: Six hundred pounds drawn out by Major Ormerod since Easter.
  available: false
solution:
  who: ormerod
  proof:
  - ormerod.confession
