"""Put what is out of reach as warnings, each at its field."""

from collections.abc import Iterable, Iterator

from studio.analysis.solver.facts import FactKind, evidence
from studio.analysis.solver.report import Code, Link, RouteStatus
from studio.analysis.solver.simulator import SuspectStateGraph
from studio.analysis.solver.verdicts import Verdicts
from studio.engine import memories
from studio.engine.interrogation import Question
from studio.language.text import alternatives
from studio.schema.layers import Memory, Triggers
from studio.schema.problems import Problem, warning
from studio.schema.text import Source

_NEVER = {
    FactKind.EVIDENCE: (Code.NEVER_AVAILABLE, "The evidence “{}” never becomes available"),
    FactKind.GIVEN: (Code.NEVER_RAISED, "The topic “{}” never comes up"),
    FactKind.BROKEN: (Code.NEVER_BROKEN, "Nothing ever breaks “{}”"),
    FactKind.SECRET: (Code.NEVER_UNLOCKS, "The secret “{}” never unlocks"),
}


def unreached(chain: Iterable[Link], verdicts: Verdicts) -> Iterator[Problem]:
    content = verdicts.stage.content
    for name in verdicts.stage.left_out:
        source = Source(content.broken_suspects.get(name) or content.suspects[name].file)
        yield warning(Code.LEFT_OUT, source, f"{name} is left out until the errors in this file are mended.")
    for link in chain:
        if link.status is RouteStatus.NEVER:
            code, opening = _NEVER[link.fact.kind]
            code = Code.CIRCULAR_UNLOCK if verdicts.circle(link.fact) else code
            yield warning(code, link.source, f"{opening.format(link.fact)}: {link.reason}.")
        elif link.status is RouteStatus.UNKNOWN and link.fact.kind is FactKind.SECRET:
            message = f"It is unknown whether “{link.fact}” can be unlocked: {link.reason}."
            yield warning(Code.UNKNOWN, link.source, message)


def silent_memories(verdicts: Verdicts) -> Iterator[Problem]:
    stage = verdicts.stage
    for name, seat in stage.seats.items():
        for memory in seat.character.memories:
            if memory.triggers and (reason := _why_silent(memory, memory.triggers, seat, verdicts)):
                message = f"The memory “{memory.name}” never fires for {name}: {reason}."
                yield warning(Code.NEVER_FIRES, memory.source("triggers"), message)
    listed = {memory.file for seat in stage.seats.values() for memory in seat.character.memories}
    own = {
        m.file: m for m in stage.content.memories.values() if m.file.startswith(f"cases/{stage.content.id}/")
    }
    for file, memory in own.items():
        if file not in listed and not memory.is_template and not stage.left_out:
            message = f"The memory “{memory.name}” never fires: no suspect lists it."
            yield warning(Code.NEVER_FIRES, memory.source(), message)


def _why_silent(memory: Memory, triggers: Triggers, seat: SuspectStateGraph, verdicts: Verdicts) -> str:
    character = seat.character
    if memory.is_template:
        return "it is a template"
    if not triggers.apply_to(character.guilty):
        return f"it is only for the {'innocent' if character.guilty else 'guilty'}"
    to_be_had = (
        item for item in triggers.evidence_ids if verdicts.status(evidence(item)) is not RouteStatus.NEVER
    )
    questions = [
        *(Question(form) for keyword in triggers.keywords for form in alternatives(keyword)),
        *(Question("", (str(item),)) for item in to_be_had),
    ]
    winners = []
    for question in questions:
        names = [found.name for found in memories.candidates(question, seat.opening.state, character)]
        if memory.name in names:
            ahead = names[: names.index(memory.name)]
            winners.append(next((name for name in ahead if _is_always_ready(name, seat)), ""))
            if not winners[-1]:
                return ""
    if winners:
        rivals = " or ".join(f"“{name}”" for name in dict.fromkeys(winners))
        return f"whatever sets it off also sets off {rivals}, which always wins"
    return "it has no keyword, and no evidence that can be had"


def _is_always_ready(name: str, seat: SuspectStateGraph) -> bool:
    """It could fire again on the turn after it fired."""
    character = seat.character
    memory = next(memory for memory in character.memories if memory.name == name)
    state = memories.count_down(memories.activate(seat.opening.state, memory, character, None))
    return not state.fired and state.blocked_until[name] <= state.turn
