"""Notice a reply that gives away a secret or confesses."""

from studio.language.leaks.confessions import confession, taken_as_true, touches_guilt
from studio.language.leaks.grounding import Grounds, is_grounded, statements
from studio.language.leaks.inventions import Given, asks_about_them, doubts_in, invention_in
from studio.language.leaks.paraphrases import Paraphrase, confession_in, first_person, paraphrase_of
from studio.language.leaks.premises import accepted_premise
from studio.language.leaks.stated import stated_phrases
from studio.language.leaks.stated_actions import admitted_action

__all__ = [
    "Given",
    "Grounds",
    "Paraphrase",
    "accepted_premise",
    "admitted_action",
    "asks_about_them",
    "confession",
    "confession_in",
    "doubts_in",
    "first_person",
    "invention_in",
    "is_grounded",
    "paraphrase_of",
    "stated_phrases",
    "statements",
    "taken_as_true",
    "touches_guilt",
]
