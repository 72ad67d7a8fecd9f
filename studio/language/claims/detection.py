"""Find the earlier claims that new ones contradict: by rule first, and then with the text models."""

from collections.abc import Iterator, Sequence

from studio.language.claims.implied_times import with_implied_times
from studio.language.claims.inference import UNSURE_ABOVE, inferred_clashes
from studio.language.claims.parsed_claim import ParsedClaim
from studio.language.claims.rules import Clash, Method, PairVerdict, compare_claims
from studio.schema.ports import Models

# Two plain claims leave little doubt, but the words were read by rule.
_RULE_CONFIDENCE = 0.9
_METHODS = {PairVerdict.TWO_PLACES: Method.TWO_PLACES, PairVerdict.DENIED: Method.DENIED}


def clashes(
    earlier: Sequence[ParsedClaim], later: Sequence[ParsedClaim], models: Models, threshold: float
) -> list[Clash]:
    """Return the clashes that are surer than `threshold`: the rules', and then the models', surest first."""
    earlier, later = with_implied_times(earlier, later)
    ruled = list(by_rules(earlier, later))
    # The model cannot reckon with places and hours, so it is only asked about a rule's denial of a deed.
    settled = {
        c.later.sentence for c in ruled if c.later.where or c.later.written or earlier[c.earlier].written
    }
    inferred = list(inferred_clashes(earlier, [c for c in later if c.sentence not in settled], models))

    def sentences(clash: Clash) -> tuple[str, str]:
        return earlier[clash.earlier].sentence, clash.later.sentence

    overruled = {sentences(clash) for clash in inferred if clash.confidence < UNSURE_ABOVE}
    found = [clash for clash in ruled if sentences(clash) not in overruled]
    caught = {clash.later.sentence for clash in found}
    found += sorted((c for c in inferred if c.later.sentence not in caught), key=lambda c: -c.confidence)
    return [clash for clash in found if clash.confidence > threshold]


def worth_asking(earlier: Sequence[ParsedClaim], later: Sequence[ParsedClaim]) -> list[Clash]:
    """Return the open pairs that share words, for a judge to look at when there are no text models."""
    alike = [
        (shared, index, claim)
        for claim in later
        for index, old in enumerate(earlier)
        if (shared := len(old.what & claim.what)) > (old.negated == claim.negated)
    ]
    alike.sort(key=lambda pair: -pair[0])
    return [
        Clash(i, claim, 0, Method.JUDGE)
        for _, i, claim in alike
        if compare_claims(earlier[i], claim) is PairVerdict.OPEN
    ]


def by_rules(earlier: Sequence[ParsedClaim], later: Sequence[ParsedClaim]) -> Iterator[Clash]:
    # Two claims can clash only if both are placed or one is a denial, and most are neither.
    marked = [(index, old) for index, old in enumerate(earlier) if old.where or old.negated]
    for claim in later:
        is_apart = claim.what.isdisjoint
        for index, old in enumerate(earlier) if claim.negated else marked:
            if (old.where or not is_apart(old.what)) and (method := clash_by_rule(old, claim)):
                yield Clash(index, claim, _RULE_CONFIDENCE, method)


def clash_by_rule(one: ParsedClaim, other: ParsedClaim) -> Method | None:
    """Return why the two claims cannot both be true, if their parts alone show it."""
    may_clash = (one.where and other.where) or (one.negated != other.negated and one.what & other.what)
    return _METHODS.get(compare_claims(one, other)) if may_clash else None
