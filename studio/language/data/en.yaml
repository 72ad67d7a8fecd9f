# English word lists.

# Words that say little about what a sentence is about.
minor: a about after again all also am an and any anyone anything are as at be been before being but by can could
  detective did do does doing for from get go had has have he her here him his how i if in inspector into is it its
  just know let like me miss mr mrs ms my no not now of off oh on one or our out over please really said say she
  sir so some something tell than that the their them then there these they think this those to too up us very was we
  well were what when where which who whom whose why will with would you your yours yourself 'd 'll 's

negations: not no never none nothing nobody neither nor without hardly

# Words that make what follows someone else's idea, or only a supposition.
distancing: if whether suppose imagine think believe suggest imply accuse claim say deny idea pretend insinuate

abbreviations: mr mrs ms dr st prof sgt col capt rev

# Forms that the dictionary leaves alone because they are words in their own right.
irregular:
  bit: bite
  bore: bear
  bound: bind
  calves: calf
  drunk: drink
  fell: fall
  felt: feel
  ground: grind
  halves: half
  laid: lay
  leaves: leaf
  left: leave
  lit: light
  lives: life
  rose: rise
  shelves: shelf
  shot: shoot
  spat: spit
  thieves: thief
  wives: wife

# People leave the apostrophe out, so these are looked up without it.
contractions:
  aint: be not
  arent: are not
  cannot: can not
  cant: can not
  couldnt: could not
  didnt: did not
  doesnt: does not
  dont: do not
  hadnt: had not
  hasnt: has not
  havent: have not
  im: i am
  isnt: is not
  ive: i have
  mustnt: must not
  neednt: need not
  shant: shall not
  shouldnt: should not
  thats: that is
  theyre: they are
  wasnt: was not
  werent: were not
  whats: what is
  wont: will not
  wouldnt: would not
  youre: you are
  youve: you have

determiners: the a an my your his her our their that this

# They come before a room without making it another one.
plain_qualifiers: own same little small big old upstairs downstairs hotel

# Besides the minor words, these can follow an hour or end the name of a place.
after_hours: until till sharp onwards yesterday last tonight without alone while since around between during exactly

# Words for the time, or for the interview itself, which say nothing of what a claim is about.
no_subject: not no never none nothing nobody nowhere ever once yes yeah okay right sure course true truth sorry afraid
  thank idea answer question ask mean sergeant officer constable honestly certainly actually only even still always
  already thing one anybody anywhere else much quite rather clock o'clock half quarter past pm noon midnight morning
  afternoon evening night day time yesterday last whole entire until till around between

being_there: set foot inside near visit enter down upstairs point life

# In "make a complaint" the noun is the deed.
light_verbs: make

# The detective's pronouns, as the suspect would put them.
as_the_suspect: {you're: I'm, you've: I've, you'd: I'd, your: my, yours: mine, yourself: myself, i: the detective,
  me: the detective, my: the detective's, i'm: the detective is, i've: the detective has, we: the police,
  we've: the police have, us: them, our: the}

# The verbs with which a bio's sentence may open, as in "Runs the farm shop".
bio_verbs: am act admire arrange bake breed buy care carry claim clean coach collect come cook dislike do drink drive
  edit fish gamble grow guard handle hate have head help hold hope inherit keep know lead like live look love maintain
  make manage mind need owe own paint play rent represent run say seem sell serve share sing sit sleep smoke sound
  speak spend stand stay study supply take teach tend visit wait want wear work write

# A bio that opens with one of these takes "I'm", and with an attribute "I'm a".
states: born brought convinced devoted disgraced divorced employed engaged estranged fond here hired in known married
  new raised retired said separated trained widowed
attributes: disgraced retired

# How people type in a hurry.
chat_spellings:
  abt: about
  b4: before
  bc: because
  coz: because
  cuz: because
  da: the
  dat: that
  didja: did you
  dunno: do not know
  gimme: give me
  gonna: going to
  hav: have
  idk: i do not know
  k: okay
  kno: know
  lemme: let me
  luv: love
  n: and
  nite: night
  ok: okay
  pls: please
  plz: please
  ppl: people
  r: are
  rly: really
  sry: sorry
  srsly: seriously
  sus: suspicious
  teh: the
  tho: though
  thru: through
  thx: thanks
  tonite: tonight
  ty: thank you
  u: you
  ur: your
  vic: victim
  w: with
  wanna: want to
  wat: what
  wen: when
  wer: were
  wht: what
  wit: with
  wot: what
  wut: what
  wuz: was
  y: why
  ya: you
  yer: your
  yr: your

# They add manner to a statement, and no fact.
filler: indeed perhaps maybe simply truly exactly precisely quite bit little lot much more most such any way sort kind
  matter fact thing really anyway however though while because would should must might may shall can could suppose guess
  seem remember recall believe assure understand myself himself herself own other come take make see look good

# They take a capital, and name nobody in the case.
oaths: god lord heaven heavens christ jesus madam
