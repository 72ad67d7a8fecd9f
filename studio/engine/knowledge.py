"""What a suspect may say beyond this turn's answer, and what of it a reply has said."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain

from studio.engine import secrets
from studio.engine.cascade import Composition
from studio.engine.character import Character, per_character
from studio.engine.layers import LayerKind
from studio.engine.testimony import breaking_evidence, replacing_secret
from studio.engine.turn_context import TurnContext
from studio.language.claims import ParsedClaim, written_claim
from studio.language.leaks import Given, asks_about_them
from studio.language.text import main_words, subject_words
from studio.schema.cases import Secret, Testimony
from studio.schema.terms import QuestionType, State
from studio.schema.text import Text
from studio.support.cache import ResultCache

_TOLD_SHARE, _TOLD_WORDS = 0.5, 3
"""A reply gives an entry if it has this share of the line's main words, and at least this many."""

_KNOWN: ResultCache[tuple[str, ...]] = ResultCache(most=64)


@per_character
def open_testimony(character: Character) -> tuple[Testimony, ...]:
    """The testimony that the actor knows from the start: all but that which yields a clue."""
    held = character.content.starting_evidence
    entries = character.suspect.testimony
    return tuple(entry for entry in entries if usual_line(entry) and held.issuperset(entry.grants))


def usual_line(entry: Testimony) -> Text:
    return entry.line(State.COOPERATIVE)


def concerns_the_case(context: TurnContext) -> bool:
    """Whether a question may be about the case: it asks of the past or of others, or uses its words."""
    words, content = context.question.words, context.character.content
    if context.type is not QuestionType.NEUTRAL or context.reading.evidence or not asks_about_them(words):
        return True
    named = (
        *content.people.values(),
        *(item.label for item in content.case.evidence),
        *(name for place in content.case.places for name in (place.id, *place.names)),
    )
    return not subject_words(words).isdisjoint(main_words(" ".join((content.case.summary, *named))))


def corrections(context: TurnContext) -> dict[str, Text]:
    """What they now say in place of each story that they have given up, by its topic."""
    state, character, now = context.state, context.character, {}
    replaced = {topic for secret in character.suspect.secrets for topic in secret.replaces}
    for entry in character.suspect.testimony:
        is_broken = entry.id in state.broken
        if not (is_broken or entry.lie or entry.id in replaced):
            continue
        if secret := replacing_secret(entry, is_broken, state, character):
            now[str(entry.id)] = secret.line
        elif is_broken:
            now[str(entry.id)] = entry.broken_line(breaking_evidence(entry, state.presented) or "")
    return now


def covers(context: TurnContext) -> Iterator[Text]:
    """The covers of the locked secrets that the turn touches on. A preview with no question has them all."""
    for secret in secrets.locked(context.state, context.character):
        if _is_touched(secret, context) and (cover := context.without_secrets(secret.cover, tells_only=True)):
            yield cover


def _is_touched(secret: Secret, context: TurnContext) -> bool:
    question, character = context.question, context.character
    if not (question.words or question.evidence) or (
        secret.confession and context.type is QuestionType.ACCUSATION
    ):
        return True
    raised = {*question.evidence, *context.reading.evidence, *(answer.entry.id for answer in context.answers)}
    if any(raised & {*one.evidence, *one.prompted_by} for one in (secret.unlock, *secret.unlock.any)):
        return True
    names = main_words(" ".join(character.content.people.values()))
    return bool(
        subject_words(question.words)
        & main_words(" ".join((secret.cover, secret.fact, *secret.tells))) - names
    )


@lru_cache(maxsize=16)
def supporting_texts(context: TurnContext) -> Given:
    """Every statement about the case that the actor has been given, and that the suspect still stands by."""
    state, answered = context.state, (answer.entry for answer in context.answers if not answer.retold)
    key = (context.character, state.given, state.broken, state.unlocked, state.presented)
    return (
        _distinct((*context.must_say, *map(usual_line, answered))),
        _KNOWN.now((key, context.reading.evidence), lambda: _known(context)),
        _layered(context.composition),
    )


def _distinct(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(str.strip, dict.fromkeys(map(str, texts))))


def _known(context: TurnContext) -> tuple[str, ...]:
    character, state, given_up = context.character, context.state, corrections(context)
    content, suspect = character.content, character.suspect
    topics = {*state.given, *(entry.id for entry in open_testimony(character))} - given_up.keys()
    in_view = {*state.presented, *context.reading.evidence}
    shown = (item for item in content.case.evidence if item.id in in_view)
    texts = (
        *chain.from_iterable(lines for topic, lines in _asked_and_said(character) if topic in topics),
        *given_up.values(),
        *(
            text
            for s in suspect.secrets
            for text in ((s.fact, s.says) if s.id in state.unlocked else (s.cover,))
        ),
        *map(context.without_secrets, (suspect.background, *suspect.knows)),
        *_public_texts(character),
        *(f"{item.label}\n{item.description}" for item in shown),
    )
    return _distinct(texts)


@lru_cache(maxsize=64)
def _layered(composition: Composition) -> tuple[str, ...]:
    texts = (
        text
        for layer in composition.layers
        if layer.kind is not LayerKind.CONTRADICTION  # It quotes the story that was disproved.
        for label, texts in (*layer.standing, *layer.per_turn)
        if label in ("", "background", "must", "phrases")
        for text in texts
    )
    return _distinct(texts)


@per_character
def _asked_and_said(character: Character) -> list[tuple[str, list[str]]]:
    """Each topic, with each of its lines under its first question."""
    return [
        (entry.id, [f"{''.join(entry.asked[:1])}\n{line}" for line in (*entry.says.values(), *entry.again)])
        for entry in character.suspect.testimony
    ]


@per_character
def _public_texts(character: Character) -> list[str]:
    case, suspects = character.content.case, character.content.suspects.values()
    people = (f"{person.name}\n{person.bio}" for person in suspects)
    return [str(case.summary), f"{case.victim.name}\n{case.victim.background}", *people]


def volunteered(context: TurnContext, reply: str, heard: Sequence[ParsedClaim]) -> list[Testimony]:
    """The testimony that a reply gives, though this turn did not call for it."""
    untold = [one for one in _tellable(context.character) if one[0].id not in context.state.given]
    if not untold:
        return []
    scripted = main_words(" ".join(context.scripted))
    said = subject_words(reply) - scripted

    def is_told(words: frozenset[str], written: Sequence[ParsedClaim]) -> bool:
        if (shared := len(words & said)) >= _TOLD_WORDS and shared >= _TOLD_SHARE * len(words - scripted):
            return True
        return not context.answers and any(_places_alike(one, other) for one in written for other in heard)

    told = [entry for entry, words, written in untold if is_told(words, written)]
    return [entry for entry in told if entry.id not in corrections(context)]


@per_character
def _tellable(character: Character) -> list[tuple[Testimony, frozenset[str], list[ParsedClaim]]]:
    """Each open entry, with the subject words of its line and the claims that the writer filled in."""
    places, names = character.content.case.places, character.names
    return [
        (e, subject_words(usual_line(e)), [written_claim(claim, "", places, names) for claim in e.claims])
        for e in open_testimony(character)
    ]


def _places_alike(written: ParsedClaim, heard: ParsedClaim) -> bool:
    """Whether a claim that was heard puts the same person in the same place, at a time that it names."""
    is_same = (written.who, written.negated) == (heard.who, heard.negated) and set(written.where) & set(
        heard.where
    )
    one, other = written.when.reach or written.when.sure, heard.when.reach or heard.when.sure
    return bool(is_same and one and other and one.overlaps(other))
