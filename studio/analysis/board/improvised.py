"""Find the details in a model's or a pinned reply that the writer never wrote."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from studio.analysis.board.canon import known_fact_for
from studio.analysis.board.items import BoardItem, ItemKind, person_of, place_of, with_speaker
from studio.engine.interrogation import Interrogation
from studio.language.claims import (
    DAY,
    DAY_IN_QUESTION,
    HALF_DAY,
    SOMEONE,
    ParsedClaim,
    When,
    claims_in,
    names_of,
    surely_holds,
)
from studio.language.text import main_words
from studio.schema.content import Content

_PARAPHRASE_SHARE = 0.6
"""A claim with this share of its main words in one authored text is only a paraphrase of it."""
_SPEAKERS_OWN = re.compile(r"\b(?:my|our|제|내|우리|저희)\b", re.I)


def improvised_items(
    content: Content, state: Interrogation, authored: Sequence[BoardItem]
) -> Iterator[BoardItem]:
    speaker, seen = state.suspect, set()
    texts = _AuthoredTexts(content, speaker, [item.claim for item in authored])
    for statement in (statement for statement in state.statements if not statement.authored):
        # Where the judge has placed a claim, its reading follows the rules' and replaces it.
        details = {claim.text: with_speaker(speaker, claim) for claim in statement.claims if not claim.remark}
        for claim in details.values():
            when = claim.when._replace(days=claim.when.days - DAY_IN_QUESTION, half_open=False)
            key = (claim.who, claim.where or claim.what, when, claim.negated, statement.withdrawn)
            if key in seen or not _is_detail(claim):
                continue
            seen.add(key)
            item = BoardItem(
                (speaker, statement.turn, claim.sentence, claim.text),
                ItemKind.MADE_UP,
                str(content.people[speaker]),
                claim.sentence,
                claim,
                place_of(claim, content),
                person_of(claim, speaker, content),
                speaker,
                statement.topic,
                turn=statement.turn,
                withdrawn=statement.withdrawn,
            )
            if fact := known_fact_for(item, content):
                yield replace(item, kind=ItemKind.KNOWN, source=fact.source)
            elif not texts.covers(claim):
                yield item


def _is_detail(claim: ParsedClaim) -> bool:
    """Whether a claim is a detail. "That is a hard thing to ask" is only talk."""
    if claim.where or claim.when.sure:
        return True
    return not claim.hedged and (claim.who != SOMEONE or bool(_SPEAKERS_OWN.search(claim.text)))


class _AuthoredTexts:
    """All that the writer has given one suspect to go on. Lines are read only when they have to be."""

    def __init__(self, content: Content, speaker: str, written: Sequence[ParsedClaim]) -> None:
        self._content, self._speaker, self._written = content, speaker, written
        self._names = names_of(content.case.places, content.people, speaker)

    def covers(self, claim: ParsedClaim) -> bool:
        if any(_implies_place(written, claim) for written in self._written):
            return True
        for text, words, is_own_voice in self._texts:
            shared = len(claim.what & words)
            is_paraphrase = shared >= _PARAPHRASE_SHARE * len(claim.what)
            if not (is_paraphrase or (claim.where and shared)):
                continue
            for read in claims_in(text, is_own_voice, "", self._names):
                is_implied = _implies_place(with_speaker(self._speaker, read), claim)
                if is_implied or (is_paraphrase and _agrees(read, claim)):
                    return True
        return False

    @cached_property
    def _texts(self) -> list[tuple[str, frozenset[str], bool]]:
        """Each text, its main words, and False if it addresses the suspect as "you" instead of speaking."""
        case, suspect = self._content.case, self._content.suspects[self._speaker]
        lines = ((*e.says.values(), *e.again, *e.when_broken.values()) for e in suspect.testimony)
        spoken = [
            *(line for group in lines for line in group),
            *(secret.says for secret in suspect.secrets),
            *(other.bio for other in self._content.suspects.values()),
            *(evidence.description for evidence in case.evidence),
            case.summary,
            case.victim.background,
        ]
        secrets = (text for secret in suspect.secrets for text in (secret.fact, secret.cover))
        voices = ((spoken, True), ([*suspect.knows, suspect.background, *secrets], False))
        return [(str(text), main_words(text), own) for texts, own in voices for text in texts if text]


def _implies_place(authored: ParsedClaim, claim: ParsedClaim) -> bool:
    if not (authored.where and claim.where) or (authored.who, authored.negated) != (claim.who, claim.negated):
        return False
    # Whoever was in the kitchen was in the house, and whoever was not in the house was not in the kitchen.
    outer, inner = (authored, claim) if claim.negated else (claim, authored)
    return surely_holds(outer.where[0], inner.where[0]) and _is_within(claim.when, authored.when)


def _agrees(authored: ParsedClaim, claim: ParsedClaim) -> bool:
    if authored.negated != claim.negated or not authored.what & claim.what:
        return False
    # A person's whereabouts must match in place and time: the same words are not enough.
    if claim.where and claim.who != SOMEONE and claim.when.has_hours:
        return False
    return claim.when.sure is None or _is_within(claim.when, authored.when)


def _is_within(said: When, authored: When) -> bool:
    days = said.days - DAY_IN_QUESTION
    if days and not days <= authored.days:
        return False
    period = HALF_DAY if said.half_open or authored.half_open else DAY
    span, rough = authored.sure or authored.reach, said.core or said.reach
    if rough is None:
        return True
    if span is None:
        return False
    # "All evening" and "around nine" are loose ways to give the writer's hours.
    is_exact = said.sure is not None and said.sure == said.reach
    return span.holds(said.sure or rough, period) or (not is_exact and span.overlaps(rough, period))
