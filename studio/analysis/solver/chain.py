"""Pick the evidence, lies and secrets that lead to one another, for a writer to see."""

from collections.abc import Iterable

from studio.analysis.solver.facts import Fact, FactKind, Facts, evidence, source_of
from studio.analysis.solver.report import Link, RouteStatus
from studio.analysis.solver.verdicts import Verdicts


def chain_of(verdicts: Verdicts, proof: Facts) -> tuple[Link, ...]:
    """A topic is an item only if it grants evidence or cannot be raised."""
    content, ways = verdicts.stage.content, verdicts.ways
    needed = {_item(need) for options in ways.values() for way in options for need in way.needs}
    granting = {need for f in ways if f.kind is FactKind.EVIDENCE for way in ways[f] for need in way.needs}

    def is_item(fact: Fact) -> bool:
        match fact.kind:
            case FactKind.EVIDENCE:
                return fact not in verdicts.stage.at_start
            case FactKind.GIVEN:
                return fact in granting or verdicts.status(fact) is not RouteStatus.REACHED
            case FactKind.BROKEN:
                entry = content.suspects[fact.suspect].topic(fact.id)
                return fact in needed or bool(entry and (entry.lie or entry.broken_by))
        return fact.kind is FactKind.SECRET

    items = {fact for fact in ways if fact in proof or is_item(fact)}
    wanted = (need for fact in items for way in ways[fact] for need in map(_item, way.needs))
    items |= {need for need in wanted if need.kind is FactKind.EVIDENCE and need in ways}

    def among_items(needs: Iterable[Fact]) -> tuple[Fact, ...]:
        return tuple(sorted(items.intersection(map(_item, needs))))

    def link(fact: Fact) -> Link:
        status, easiest = verdicts.status(fact), verdicts.reach.easiest.get(fact)
        needs = among_items(need for way in ways[fact] for need in way.needs)
        reason = "" if status is RouteStatus.REACHED else verdicts.reason(fact)
        relies_on = among_items(easiest.needs) if easiest else needs
        entry = content.suspects[fact.suspect].topic(fact.id) if fact.kind is FactKind.BROKEN else None
        noun = "testimony" if entry and not entry.lie else fact.kind.value
        return Link(fact, noun, source_of(fact, content), status, reason, needs, relies_on, fact in proof)

    return tuple(link(fact) for fact in ways if fact in items)


def _item(fact: Fact) -> Fact:
    return evidence(fact.id) if fact.kind is FactKind.SHOWN else fact
