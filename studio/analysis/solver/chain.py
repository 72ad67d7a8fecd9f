"""Build the chain that a writer sees: the evidence, lies and secrets that lead to one another."""

from studio.analysis.solver.facts import Fact, FactKind, Facts, source_of
from studio.analysis.solver.reachability import StatusTracker
from studio.analysis.solver.report import Link, RouteStatus


def chain_of(tracker: StatusTracker, proof: Facts) -> tuple[Link, ...]:
    content = tracker.simulator.content
    needs = {
        fact: {need.as_item for option in options for need in option.needs}
        for fact, options in tracker.preconditions.items()
    }
    needed = set[Fact]().union(*needs.values())
    granting = {need for fact in needs if fact.kind is FactKind.EVIDENCE for need in needs[fact]}

    def is_item(fact: Fact) -> bool:
        match fact.kind:
            case FactKind.EVIDENCE:
                return fact not in tracker.simulator.starting_facts
            case FactKind.GIVEN:
                return fact in granting or tracker.status(fact) is not RouteStatus.REACHED
            case FactKind.BROKEN:
                entry = content.suspects[fact.suspect].topic(fact.id)
                return fact in needed or bool(entry and (entry.lie or entry.broken_by))
        return fact.kind is FactKind.SECRET

    items = {fact for fact in needs if fact in proof or is_item(fact)}
    items |= {n for fact in items for n in needs[fact] if n.kind is FactKind.EVIDENCE and n in needs}

    def link(fact: Fact) -> Link:
        status, easiest = tracker.status(fact), tracker.reachable.easiest.get(fact)
        reason = "" if status is RouteStatus.REACHED else tracker.reason(fact)
        leads = tuple(sorted(items & needs[fact]))
        relies_on = tuple(sorted(items & {need.as_item for need in easiest.needs})) if easiest else leads
        entry = content.suspects[fact.suspect].topic(fact.id) if fact.kind is FactKind.BROKEN else None
        noun = "testimony" if entry and not entry.lie else fact.kind.value
        return Link(fact, noun, source_of(fact, content), status, reason, leads, relies_on, fact in proof)

    return tuple(link(fact) for fact in needs if fact in items)
