"""Read where someone is said to have been, and see whether two places exclude each other."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from studio.language.claims.parsed_claim import Spot
from studio.language.text.analyser import tokenize
from studio.language.text.data_files import data_file, word_list
from studio.language.text.surface import folded
from studio.schema.cases import Place

OWN, COMMON, CITY = "own", "common", "city"

PlaceNames = tuple[tuple[str, Spot], ...]
"""The case's places, by each name in lower case."""

_MAX_NAME_WORDS = 4
_ENGLISH_LEAD = re.compile(
    r"\b(?:in|at|on|inside|to|into|onto|entered|entering|reached|leave|left|from(?= home)|near)\b"
    r"|\b(?=(?:home|aboard|backstage|indoors|outdoors)\b)",
    re.I,
)
_KOREAN_MARK = re.compile(
    r"(?<=\w)(?: (?:안|밖|근처))?(?:(?:에서|에|엔|으로|로)[는도만]?\b"
    r"|(?<= 안)이[었에]|[을를] (?=지[키켰]|[안못] 떠|떠나))"
)
_KOREAN_ANSWER = re.compile(r"(?<=\w)(?:이?요|입니다|이에요|예요|에서?요)\b")


def place_names(places: Sequence[Place]) -> PlaceNames:
    by_id = {place.id: own_spot(place.id, places) for place in places}
    return tuple(
        (" ".join(re.findall(r"[\w']+", folded(name))).removeprefix("the "), by_id[place.id])
        for place in places
        for name in (place.id, *place.names)
    )


def own_spot(place_id: str, places: Sequence[Place]) -> Spot:
    inside: dict[str, str] = {place.id: place.inside for place in places}
    chain = [str(place_id)]
    while (outer := inside.get(chain[-1])) and outer not in chain:
        chain.append(str(outer))
    names = [name for place in places if place.id == place_id for name in place.names]
    common = (_common(folded(name).replace("-", " ").split()) for name in (place_id, *names))
    return Spot(chain[0], frozenset(chain[1:]), OWN, next(filter(None, common), None))


def english_places(
    clause: str, case_places: PlaceNames, bare: bool = False
) -> Iterator[tuple[re.Match[str], Spot]]:
    """Yield each place with the word that leads to it. A `bare` answer, "The library.", needs none."""
    for lead in (*re.finditer("^" if bare else "(?!)", clause), *_ENGLISH_LEAD.finditer(clause)):
        phrase = re.split(r"[,.;:!?]", folded(clause[lead.end() :]))[0]
        run: list[str] = []
        for word in re.findall(r"[\w']+", phrase)[: _MAX_NAME_WORDS + 1]:
            if word in word_list("determiners") and not run:
                continue
            if word in word_list("minor") | word_list("after_hours") and not any(
                word in n.split() for n, _ in case_places
            ):
                break
            run.append(word)
        heads = (_named(run[:end], case_places) for end in range(len(run), 0, -1))
        named = re.match(r" [A-Z]\w+'s(?! \w)", clause[lead.end() :]) if lead[0] == "at" else None
        if place := next(filter(None, heads), named and Spot(run[0], kind=COMMON)):
            yield lead, place


def korean_places(clause: str, case_places: PlaceNames, bare: bool = False) -> Iterator[Spot]:
    for marked in (*_KOREAN_MARK.finditer(clause), *(_KOREAN_ANSWER.finditer(clause) if bare else ())):
        if _is_inside_an_adverb(clause, marked):
            continue
        run = re.findall(r"\w+", folded(clause[: marked.start()]))[-_MAX_NAME_WORDS:]
        # In "서울 종로에서" and "저수지 둑에", the word before is the one that is known.
        outer = _named(run[:-1], case_places) if run and run[-1] not in word_list("beside") else None
        if place := _named(run, case_places) or (outer if outer and not outer.inside else None):
            yield place
            if outer and outer.kind == CITY:
                yield outer


def names_for(places: Sequence[Spot], case_places: PlaceNames) -> str:
    """Return all that these places may be called, parted by spaces."""
    ids = [place.name for place in places]
    return " ".join(
        [*ids, *(name for name, place in (*case_places, *_common_places().items()) if place.name in ids)]
    )


def are_exclusive(ones: Sequence[Spot], others: Sequence[Spot]) -> bool:
    """Whether nobody can be in both."""
    # Of "a bar in Seoul" the bar is compared with rooms, and Seoul with cities.
    for cities in (True, False):
        one, other = (
            next((s for s in places if (s.kind == CITY) is cities), None) for places in (ones, others)
        )
        if (
            one
            and other
            and (pair := _comparable(one, other))
            and not (contains(*pair) or contains(*pair[::-1]))
        ):
            return True
    return False


def contains(outer: Spot, inner: Spot) -> bool:
    return outer.name == inner.name or outer.name in inner.inside


def surely_holds(outer: Spot, inner: Spot) -> bool:
    pair = _comparable(outer, inner)
    return bool(pair and (contains(*pair) if pair[0].kind == OWN else pair[0].name == pair[1].name))


def _comparable(one: Spot, other: Spot) -> tuple[Spot, Spot] | None:
    if one.kind == other.kind:
        return one, other
    first, second = (place.common if place.kind == OWN else place for place in (one, other))
    # A place of the case that is like no common one may be anywhere, and hold anything.
    return (first, second) if first and second and first.kind == second.kind else None


def _is_inside_an_adverb(clause: str, marked: re.Match[str]) -> bool:
    """Whether the particle is part of an adverb: 바로 ("at once") names no bar, and 절로 no temple."""
    return marked[0].startswith("로") and any(
        token.tag == "MAG" and token.start < marked.start() < token.end for token in tokenize(clause)
    )


def _named(run: Sequence[str], case_places: PlaceNames) -> Spot | None:
    """Return the place whose name ends these words."""
    names, common = _by_name(case_places), _common(run)
    for start in range(len(run)):
        name = " ".join(run[start:])
        if name in names:
            return names[name]
        if common and common.name == name:
            break  # The case has "room", say, but this is the card room.
    return common


def _common(run: Sequence[str]) -> Spot | None:
    if not run:
        return None
    known, last = _common_places(), run[-1]
    if place := known.get(" ".join(run[-2:])):
        return place
    is_qualified = len(run) > 1 and last.isascii() and run[-2] not in word_list("plain_qualifiers")
    for holders, endings in data_file("places")["endings"].items():
        inside = frozenset(data_file("places")["settings"] if holders == "any" else ())
        for ending in endings.split("/"):
            if is_qualified and last == ending and not run[-2].endswith("'s"):
                base = known.get(ending)
                return Spot(" ".join(run[-2:]), inside | {base.name} if base else inside, COMMON)
            if not ending.isascii() and len(last) > 2 and last.endswith(ending) and last not in known:
                return Spot(last, inside, COMMON)
    return known.get(last)


@lru_cache(maxsize=16)
def _by_name(case_places: PlaceNames) -> dict[str, Spot]:
    return dict(case_places)


@cache
def _common_places() -> dict[str, Spot]:
    listed = data_file("places")
    groups = [
        *((names, "", COMMON) for names in listed["settings"].values()),
        *(
            (names, holders, COMMON)
            for holders, text in listed["inside"].items()
            for names in text.split(",")
        ),
        *((names, "", CITY) for names in listed["cities"].split(",")),
    ]
    heads = {setting: names.partition("/")[0] for setting, names in listed["settings"].items()}
    return {
        name: Spot(
            names.strip().partition("/")[0], frozenset(filter(None, map(heads.get, holders.split()))), kind
        )
        for names, holders, kind in groups
        for name in names.strip().split("/")
    }
