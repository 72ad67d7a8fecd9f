"""Write a detail that a model made up into its suspect's file."""

from studio.analysis.board.items import BoardItem, clock_time
from studio.language.claims import OWN, SOMEONE, weekdays
from studio.language.text import has_hangul
from studio.project.editing.creating import list_path
from studio.project.yaml_text import edits
from studio.project.yaml_text.edits import Raw, Value
from studio.schema.cases import Testimony
from studio.schema.content import Content
from studio.schema.terms import Language
from studio.schema.text import FieldPath, Text


def make_canon(text: str, item: BoardItem, content: Content) -> tuple[str, FieldPath]:
    """Add a detail to a suspect's file. Return the new text, and the detail's path in it."""
    suspect = content.suspect(item.speaker)
    value: Value
    if entry := topic_for(item, content):
        path, index, value = _claims_path(entry), len(entry.claims), _as_claim(item)
    else:
        path, index, value = list_path(suspect, "knows"), len(suspect.knows), _as_fact(item)
    return edits.insert_item(text, path, index, value), (*path, index)


def topic_for(item: BoardItem, content: Content) -> Testimony | None:
    """Return the testimony whose `claims` can hold the detail without making it firmer than it was said."""
    claim = item.claim
    is_placed = bool(claim.where) and claim.where[0].kind == OWN and claim.who != SOMEONE
    is_definite = not claim.hedged and (claim.when.sure is not None or not claim.when.has_hours)
    is_one_day = len(item.days) <= 1 and all(day in weekdays() for day in item.days)
    is_listed = is_placed and any(place.id == claim.where[0].name for place in content.case.places)
    fits = is_listed and is_definite and is_one_day
    return content.suspect(item.speaker).topic(item.topic) if fits else None


def known_fact_for(item: BoardItem, content: Content) -> Text | None:
    """Return the line of `knows` that quotes this detail, if there is one."""
    quoted = _quoted(item)
    return next((fact for fact in content.suspect(item.speaker).knows if quoted in fact), None)


def _claims_path(entry: Testimony) -> FieldPath:
    """Find the path of an entry's `claims`, however the key is spelled and in whichever language."""
    own = entry.id.source.path[:-1]
    if not entry.claims or not entry.claims[0].sources:
        return entry.sources["claims"].path if "claims" in entry.sources else (*own, "claims")
    inside = entry.claims[0].source().path[len(own) :]
    return (*own, *inside[: 2 if inside[1:2] and inside[1] in tuple(Language) else 1])


def _as_claim(item: BoardItem) -> Value:
    claim, span = item.claim, item.claim.when.sure
    keys: dict[str, Value] = {} if claim.who == item.speaker else {"who": str(claim.who)}
    keys["where"] = claim.where[0].name
    if span and span.start == span.end:
        keys["at"] = Raw(clock_time(span.start))
    elif span:
        # A whole day would otherwise end as it begins, and be read as a single time.
        end = span.end - (clock_time(span.start) == clock_time(span.end))
        keys |= {"from": Raw(clock_time(span.start)), "to": Raw(clock_time(end))}
    if item.days:
        keys["day"] = item.days[0].capitalize()
    if claim.negated:
        keys["negated"] = Raw("true")
    return keys | {"what": _words(item)}


def _as_fact(item: BoardItem) -> str:
    # `knows` addresses the actor as "you". Quoting keeps "I" right without rewriting the grammar.
    lead = "당신이 한 말" if has_hangul(_words(item)) else "In your own words"
    return f"{lead}, {_quoted(item)}"


def _quoted(item: BoardItem) -> str:
    # The time may have come from the question, and would be lost with it.
    return f"“{_words(item)}”" + f" ({item.time})" * bool(item.claim.when.sure)


def _words(item: BoardItem) -> str:
    # A short answer, such as "The library.", means nothing without its question.
    return " ".join((item.claim.text if item.claim.what else item.claim.sentence).split())
