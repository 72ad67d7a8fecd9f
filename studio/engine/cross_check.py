"""Check what was just said against a suspect's earlier statements: by rule, by model, and by the judge."""

from collections.abc import Sequence
from typing import NamedTuple

from studio.engine.interrogation import Statement
from studio.engine.statement_index import StatementsKey, standing
from studio.language.claims import (
    SPEAKER,
    UNSURE_ABOVE,
    Clash,
    Method,
    Names,
    ParsedClaim,
    Span,
    When,
    claims_in,
    clashes,
    worth_asking,
)
from studio.language.text import has_hangul, is_quick_to_read, language_of
from studio.schema.ports import (
    ContradictionJudge,
    ContradictionRequest,
    ExtractedClaim,
    ModelError,
    Models,
    ModelSet,
    TextModels,
    inferring,
    no_models,
)
from studio.schema.terms import Language
from studio.schema.tuning import ContradictionRules
from studio.support.cache import StoredCache
from studio.support.fingerprints import key_part

_JUDGE_CONFIDENCE = 0.95
_MAX_JUDGED_PAIRS = 4


class Speech(NamedTuple):
    text: str
    by_suspect: bool
    question: str = ""
    """What the suspect was answering."""
    names: Names = Names()
    authored: bool = False
    """A writer's line is checked by the rules alone: what only a model sees in it is noise."""


class Finding(NamedTuple):
    statement: int
    """An index into the statements."""
    earlier: str
    later: str
    confidence: float
    method: Method


class CrossCheckResult(NamedTuple):
    claims: tuple[ParsedClaim, ...]
    findings: tuple[Finding, ...]
    judge_fault: str = ""


_LocalResult = tuple[tuple[ParsedClaim, ...], list[Clash], dict[int, tuple[int, ParsedClaim]]]
"""The claims, what they clash with, and the earlier claim of each clash."""

_CHECKED: StoredCache[_LocalResult] = StoredCache("cross-check", _LocalResult)


async def check(
    speech: Speech, statements: Sequence[Statement], rules: ContradictionRules, model_set: ModelSet
) -> CrossCheckResult:
    contradiction_judge = None if speech.authored else model_set.contradiction_judge
    models = no_models if speech.authored else inferring(model_set.models)
    least = min(UNSURE_ABOVE, rules.confidence_above) if contradiction_judge else rules.confidence_above
    said_before = tuple(statements)

    def locally() -> _LocalResult:
        if not (claims := claims_in(speech.text, speech.by_suspect, speech.question, speech.names)):
            return (), [], {}
        owned = standing(said_before)
        earlier = [claim for _, claim in owned]
        found = clashes(earlier, claims, models, least)
        if contradiction_judge and not found and not models(language_of(speech.text)):
            found = worth_asking(earlier, claims)
        return claims, found, {clash.earlier: owned[clash.earlier] for clash in found}

    words = speech.question + speech.text
    readers, said = models_for(words, models), (speech.text, speech.by_suspect, speech.question)
    earlier_key = StatementsKey(said_before)
    key = (said, key_part(speech.names), earlier_key, least, contradiction_judge is None, readers)
    is_quick = not any(readers) and is_quick_to_read(words)
    claims, found, contradicted = await _CHECKED.in_thread(key, locally, is_quick)
    judge_fault = ""
    if contradiction_judge:
        contradicted = dict(enumerate(standing(said_before)))
        earlier = [claim for _, claim in contradicted.values()]
        try:
            claims, found = await _ask_judge(
                speech, earlier, claims, found, rules.confidence_above, contradiction_judge
            )
        except ModelError as error:
            judge_fault = f"The judge could not look for contradictions. {error}"
    findings: dict[str, Finding] = {}
    for clash in found:
        if clash.confidence > rules.confidence_above:
            (owner, old), later = contradicted[clash.earlier], clash.later.sentence
            findings.setdefault(later, Finding(owner, old.sentence, later, clash.confidence, clash.method))
    return CrossCheckResult(claims, tuple(findings.values()), judge_fault)


async def _ask_judge(
    speech: Speech,
    earlier: Sequence[ParsedClaim],
    claims: tuple[ParsedClaim, ...],
    found: Sequence[Clash],
    sure_above: float,
    contradiction_judge: ContradictionJudge,
) -> tuple[tuple[ParsedClaim, ...], list[Clash]]:
    """Ask the judge about the claims and pairs that are left in doubt. Raises ModelError."""
    sure = [clash for clash in found if clash.confidence > sure_above]
    unsure = [clash for clash in found if clash.confidence <= sure_above][:_MAX_JUDGED_PAIRS]
    spots = {spot.name: spot for _, spot in speech.names.places}
    unplaced = [c for c in claims if spots and c.who == SPEAKER and c.when.has_hours and not c.where]
    if not unsure and not unplaced:
        return claims, sure
    inquiry = ContradictionRequest(
        question=speech.question,
        places={
            name: [called for called, spot in speech.names.places if spot.name == name] for name in spots
        },
        sentences=tuple(claim.text for claim in unplaced),
        pairs=tuple((earlier[clash.earlier].text, clash.later.text) for clash in unsure),
    )
    answer = await contradiction_judge.examine(inquiry)
    placed = [
        unplaced[found.sentence]._replace(
            where=(spots[found.place],),
            when=_hours(found, unplaced[found.sentence].when),
            negated=found.negated,
            hedged=found.hedged,
        )
        for found in answer.placings
    ]
    agreed = [clash for clash, agrees in zip(unsure, answer.contradictory, strict=True) if agrees]
    agreed += clashes(earlier, placed, no_models, 0)
    judged = [clash._replace(confidence=_JUDGE_CONFIDENCE, method=Method.JUDGE) for clash in agreed]
    return (*claims, *placed), sure + judged


def _hours(extracted: ExtractedClaim, read: When) -> When:
    span = Span.between(extracted.start, extracted.end)
    return When(read.days, span, span, span)


def models_for(text: str, models: Models) -> tuple[TextModels | None, ...]:
    """The text models that may read some of a text. Keys hold them, since installing them changes results."""
    return tuple(map(models, Language if has_hangul(text) else [Language.ENGLISH]))
