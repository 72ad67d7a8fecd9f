"""Read from a case's files what each fact needs. A way may turn out not to work, but none is missed."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from studio.analysis.solver.facts import Fact, FactKind, Facts, evidence
from studio.analysis.solver.simulator import SuspectStateGraph, TurnSimulator
from studio.analysis.solver.suspicion_bounds import SuspicionBounds, temperament_of
from studio.engine.suspicion import SCALE
from studio.schema.cases import Conditions
from studio.schema.terms import QuestionType

_ROUNDING = 1e-5


class Way(NamedTuple):
    needs: Facts = frozenset()
    least: float = 0
    most: float = SCALE
    type: QuestionType | None = None
    """Like the topic, it must hold on the very turn."""
    topic: str | None = None
    obstacle: str = ""
    """Why it can never work, whatever else is reached."""
    other_setting: str = ""
    """Why it cannot work in the default setting, and in which it might."""

    @property
    def takes_suspicion(self) -> bool:
        return self.least > 0 or self.most < SCALE


Ways = dict[Fact, list[Way]]


def ways_of(stage: TurnSimulator) -> Ways:
    items = [str(item.id) for item in stage.content.case.evidence]
    ways: Ways = {evidence(item): [Way()] * (evidence(item) in stage.at_start) for item in items}
    for name, seat in stage.seats.items():
        suspect, granting = seat.character.suspect, []
        ways |= {Fact(FactKind.SHOWN, name, item): [_needing(evidence(item))] for item in items}
        for entry in suspect.testimony:
            given = Fact(FactKind.GIVEN, name, str(entry.id))
            raised = [_needing(Fact(FactKind.SHOWN, name, str(item))) for item in entry.raised_by]
            ways.setdefault(given, []).extend([Way()] * any(map(str.strip, entry.asked)) + raised)
            ways.setdefault(given._replace(kind=FactKind.BROKEN), []).extend(
                _needing(given, Fact(FactKind.SHOWN, name, str(item))) for item in entry.broken_by
            )
            granting.append((given, entry.grants))
        for secret in suspect.secrets:
            told = Fact(FactKind.SECRET, name, str(secret.id))
            ways.setdefault(told, []).extend(_unlocking(secret.unlock, Way(), seat))
            granting.append((told, secret.grants))
        for fact, grants in granting:
            for item in filter(ways.__contains__, map(evidence, grants)):
                ways[item].append(_needing(fact))
    return ways


def _needing(*facts: Fact) -> Way:
    return Way(frozenset(facts))


def _unlocking(conditions: Conditions, outer: Way, seat: SuspectStateGraph) -> Iterator[Way]:
    if conditions.is_empty:
        return
    listed = {
        FactKind.GIVEN: conditions.topics,
        FactKind.BROKEN: conditions.broken,
        FactKind.SHOWN: conditions.evidence,
        FactKind.SECRET: conditions.secrets,
    }
    needs = {Fact(kind, seat.character.id, str(name)) for kind, names in listed.items() for name in names}
    way = outer._replace(
        needs=outer.needs | needs,
        least=max(outer.least, conditions.min_suspicion or 0),
        most=min(outer.most, SCALE if conditions.max_suspicion is None else conditions.max_suspicion),
    )
    prompted = [each for name in conditions.prompted_by for each in _prompted(way, str(name), seat)] or [way]
    if not conditions.any:
        yield from (each if each.obstacle else _checked_for_range(each, seat) for each in prompted)
    for each, option in product(prompted, conditions.any):
        yield from _unlocking(option, each, seat)


def _prompted(way: Way, name: str, seat: SuspectStateGraph) -> Iterator[Way]:
    """One name can be a type, a topic and a piece of evidence at once."""
    character = seat.character
    kind = next((kind for kind in QuestionType if kind.value == name), None)
    is_topic = character.suspect.topic(name) is not None
    if kind:
        clash = "it needs two types of question on one turn" * (way.type not in (None, kind))
        yield way._replace(type=kind, obstacle=way.obstacle or clash)
    if is_topic:
        clash = "it needs two topics on one turn" * (way.topic not in (None, name))
        needs = way.needs | {Fact(FactKind.GIVEN, character.id, name)}
        yield way._replace(needs=needs, topic=name, obstacle=way.obstacle or clash)
    if not (kind or is_topic) or any(item.id == name for item in character.content.case.evidence):
        yield way._replace(needs=way.needs | {Fact(FactKind.SHOWN, character.id, name)})


def _checked_for_range(way: Way, seat: SuspectStateGraph) -> Way:
    if way.least > way.most:
        return way._replace(obstacle=f"it needs suspicion of at least {way.least:g} and at most {way.most:g}")
    if way.least and seat.character.is_witness:
        return way._replace(obstacle=f"it needs suspicion of at least {way.least:g}, and a witness has none")
    lowest = _lowest_after(way, seat.temperament)
    if lowest <= way.most + _ROUNDING:
        return way
    cause = f"it needs suspicion of at most {way.most:g}, and the question itself brings it to {lowest:g}"
    for approach in seat.character.tuning.settings.approach:
        gentler = temperament_of(seat.character, replace(seat.opening.state, approach=str(approach)))
        if _lowest_after(way, gentler) <= way.most + _ROUNDING:
            return way._replace(other_setting=f"{cause} in the default setting, though not with {approach}")
    return way._replace(obstacle=f"{cause}, with no approach gentle enough")


def _lowest_after(way: Way, temperament: SuspicionBounds) -> float:
    impact = temperament.impacts[way.type] if way.type else min(temperament.impacts.values())
    return min(impact, SCALE) - temperament.most_taken
