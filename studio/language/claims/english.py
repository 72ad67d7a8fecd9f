"""The grammar of an English claim: its clauses, whom it is about, and where it puts them."""

import re
from collections.abc import Mapping
from functools import lru_cache

from studio.language.claims.parsed_claim import SOMEONE, SPEAKER, Spot
from studio.language.claims.places import PlaceNames, english_places
from studio.language.text.data_files import data_file, word_list
from studio.language.text.patterns import cue, has_cue
from studio.language.text.surface import folded
from studio.language.text.words import split_words

_CLAUSE_BREAK = re.compile(
    r"\s*(?:[;—–]|:\s|\s-\s)\s*|,? (?:but|although|though|and then|because) "
    r"|, (?:and|so|then|since|as|where|which|or|yet) |, (?=if |why |how |what |can you|care to)"
    r"| and (?=(?:I|you|he|she|we|(?!didn't (?:stir|budge|leave))\w+n't"
    r"|was|had|went|got|came|took|sat|\w{3,}ed) )"
    r"| and (?=(?:back )?(?:in|at) (?:the|my|bed)\b)"
    # Typed chat runs on with no stops at all.
    r"|(?<!that)(?<!when)(?<!\bif)(?<!what)(?<!think)(?<!\bas)(?<!\bdo)(?<!\bam) (?=(?:i|i'm|im|i've) )"
    r"|(?<!what)(?<!where)(?<!how)(?<!why)(?<!when) (?=(?i:do you|are you|what about you|how about you)\b)"
)
_NO_SUBJECT = re.compile(
    r"(?:never|(?:did|do|have|was|can|could)n?'t|went|had|got|sat|spent|stayed|loved?|hated?) ", re.I
)
_VERB = re.compile(
    r"\b(?:I|im|ive|we|he|she|they|it|is|are|has|have|does|do|can|\w+n't|\w+'s|\w+'re)\b"
    r"|^(?:my|our|the) \w+ \w+s\b",
    re.I,
)
_SELF = re.compile(r"\b(?:I|im|ive|me|myself|mine|we|us)\b", re.I)
_OWN = re.compile(r"\b(?:my|our) (?=((?:[\w-]+ ?){1,2}))", re.I)
_OBJECT_AFTER = re.compile(
    r"\b(?:saw|seen|see|heard|watched|spotted|noticed|served|passed|sold|met|puts?|places?|shows?|has|"
    r"caught|found|remembers?|recogni[sz]e[sd]|told|gave|paid|sent|left|lent|owed|asked|"
    r"to|with|for|of|at|from|about|on|behind)\s$",
    re.I,
)
# After "I" or "me", one of these starts what someone else did: "She told me he was in the hall".
_ANOTHER_SUBJECT = re.compile(r"\b(?:he|she|they|who)\b|\w \w+ (?:was|were)\b|\b(?:him|her|them) to\b", re.I)
_AGREEMENT = {"I were": "I was", "I weren't": "I wasn't", "I are": "I am", "I aren't": "I am not"}
_YES_OR_NO = re.compile(
    r"^(?:(?:and|so|then|but),? )?(?P<verb>did|do|were|are|have|had|can|could) you (?P<rest>[^?]+)", re.I
)


@lru_cache(maxsize=4096)
def clauses(sentence: str) -> tuple[str, ...]:
    """Split a sentence. A clause with no subject, as in "I left, then drove home", takes the first one's."""
    first, *rest = _CLAUSE_BREAK.split(sentence)
    subject = re.search(r"\b(?:I|[Ww]e|[Yy]ou)\b", first)
    carried = [f"{subject[0]} {part}" if subject and _lacks_subject(part) else part for part in rest]
    return tuple(part for part in (first, *carried) if part.strip())


def _lacks_subject(clause: str) -> bool:
    verb = clause.removeprefix("then ").partition(" ")[0]
    return has_cue("past", verb) or bool(_NO_SUBJECT.match(clause) and not has_cue("asking", clause))


def as_the_suspect(clause: str) -> str:
    """Return the detective's words with "you" turned into "I"."""

    def swapped(word: re.Match[str]) -> str:
        if word[0].casefold() != "you":
            return str(data_file("en")["as_the_suspect"].get(word[0].casefold(), word[0]))
        is_subject = re.match(r" (?:were|are|had|have|did)", clause[word.end() :])
        ends_clause = not clause[word.end() :].strip(".!?")
        return (
            "me" if ends_clause or (_OBJECT_AFTER.search(clause, 0, word.start()) and not is_subject) else "I"
        )

    turned = re.sub(r"[\w']+", swapped, clause)
    return re.sub(r"\bI (?:were|are)(?:n't)?\b", lambda found: _AGREEMENT[found[0]], turned)


def answered(question: str, denied: bool) -> str:
    """Restate a yes-or-no question: "Do you smoke?" and a no make "I do not smoke." Others make nothing."""
    asked = _YES_OR_NO.match(question)
    if not asked:
        return ""
    verb = {"were": "was", "are": "am"}.get(asked["verb"].casefold(), asked["verb"].casefold())
    rest = as_the_suspect(re.sub(r", [^,]*$", "", asked["rest"]).rstrip(". "))
    return f"I {verb} {'not ' * denied}{rest if denied else rest.removeprefix('ever ')}."


def who(clause: str, people: Mapping[str, str]) -> str | None:
    """Return whom a clause is about, or None if it starts with its verb and so keeps the last subject."""
    if _NO_SUBJECT.match(clause):
        return None
    if _SELF.search(clause) and not _is_about_their_own(clause):
        return SPEAKER
    if person := person_in(clause, people):
        return person
    is_their_thing = any(not _is_a_person(own[1]) for own in _OWN.finditer(clause))
    is_introduced = re.search(r"(?:\bis|\bwas|'s) (?:my|our)\b", clause)
    return SPEAKER if (is_their_thing and not _is_about_their_own(clause)) or is_introduced else SOMEONE


def person_in(text: str, people: Mapping[str, str]) -> str | None:
    return next((people[word] for word in re.findall(r"\w+", folded(text)) if word in people), None)


def _is_about_their_own(clause: str) -> bool:
    """Whether the subject is one of the speaker's people, as in "My husband drove us home"."""
    own = _OWN.match(clause)
    return bool(own and _is_a_person(own[1]) and not re.search(r"\band I\b", clause))


def _is_a_person(noun: str) -> bool:
    return has_cue("family", noun) or has_cue("associate", noun)


@lru_cache(maxsize=4096)
def has_verb(clause: str) -> bool:
    return (
        bool(_VERB.search(clause) or _NO_SUBJECT.match(clause))
        or has_cue("past", clause)
        or has_cue("taste", clause)
    )


@lru_cache(maxsize=4096)
def is_negated(clause: str) -> bool:
    main = re.sub(r"^no,|\bno more\b|\bwithout\b", "", clause, flags=re.I)
    return "nowhere" in main or any(word.forms & word_list("negations") for word in split_words(main))


@lru_cache(maxsize=4096)
def where(clause: str, case_places: PlaceNames, bare: bool) -> tuple[Spot, ...]:
    """Return the places that the clause puts its subject in, not those where they saw or left something."""
    own_thing = _OWN.match(clause)
    if own_thing and not _is_a_person(own_thing[1]) and not _SELF.search(clause) and not bare:
        return ()  # "My gloves were in the hall."
    places = []
    for lead, place in english_places(clause, case_places, bare):
        *selves, before = _SELF.split(clause[: lead.start()])
        # In "Mabel was in the yard, I could see her" the speaker comes in only afterwards.
        is_seen = re.search(r"\b(?:was|were)\b.*(?:,| while) I ", clause) and not selves
        if is_seen or (selves and _ANOTHER_SUBJECT.search(before)):
            continue
        word = lead[0].casefold()
        if word in ("leave", "left"):
            is_there = has_cue("stayed", clause)
        elif word in ("to", "into", "onto"):
            is_there = has_cue("moving", before + word) and not cue("elsewhere").search(before)
        else:
            is_there = not cue("elsewhere").search(before) and (word != "near" or "nowhere" in before)
        if is_there:
            places.append(place)
    return tuple(dict.fromkeys(places))
