"""Check that a case and its suspects hang together."""

from collections.abc import Iterable, Iterator

from studio.language.text import phrases_in
from studio.schema.cases import Evidence, Place, Role, Secret, Suspect, Testimony
from studio.schema.content import Content
from studio.schema.plans import Plan
from studio.schema.problems import Problem, error, warning
from studio.schema.scenes import Placed


def case_problems(content: Content, whole: bool) -> Iterator[Problem]:
    """Check a case. Killers are counted only if it is `whole`: the case and every suspect could be read."""
    yield from repeated_ids(content.case.evidence)
    yield from repeated_ids(content.case.places)
    if whole:
        yield from _killer_problems(content)
    for suspect in content.suspects.values():
        yield from _suspect_problems(suspect, content)
    for plan in content.plans.values():
        if plan.steps and not (plan.suspect or plan.steps[0].suspect):
            message = "This plan does not say who is questioned, so it plays only with --suspect."
            yield warning("no-suspect", plan.source(), message)
        yield from plan_problems(plan)


def plan_problems(plan: Plan) -> Iterator[Problem]:
    if not plan.steps:
        yield warning("empty-plan", plan.source(), "This plan has no “steps”, so it tests nothing.")
    for step in plan.steps:
        if not (step.ask or step.present):
            source = step.source() if step.source().file else plan.source("steps")
            yield error("empty-step", source, "A step needs something to “ask” or to “present”.")


def repeated_ids(entries: Iterable[Evidence | Place | Placed | Secret | Testimony]) -> Iterator[Problem]:
    lines: dict[str, int] = {}
    for entry in entries:
        if not entry.id:
            yield error("wrong-value", entry.id.source, "id: it cannot be blank.")
        elif entry.id in lines:
            message = f"“{entry.id}” is also the id on line {lines[entry.id]}."
            yield error("duplicate-id", entry.id.source, message)
        lines.setdefault(entry.id, entry.id.source.line)


def _killer_problems(content: Content) -> Iterator[Problem]:
    killers = content.killers
    named = content.case.solution.who
    if not killers:
        yield warning("no-killer", content.case.source("solution"), "No suspect is guilty.")
    for name in killers[1:]:
        yield warning("two-killers", content.suspects[name].source("guilty"), f"{killers[0]} is guilty too.")
    for name in dict.fromkeys((*killers, *content.culprits)):
        if content.suspects[name].role is Role.WITNESS:
            message = f"{name} is the killer, but a witness cannot be accused. Make them a suspect."
            yield error("witness-killer", content.suspects[name].source("role"), message)
    if killers and named in content.suspects and named not in killers:
        message = f"The solution names {named}, but {killers[0]} is guilty."
        yield warning("wrong-killer", named.source, message)


def _suspect_problems(suspect: Suspect, content: Content) -> Iterator[Problem]:
    yield from repeated_ids(suspect.testimony)
    yield from repeated_ids(suspect.secrets)
    for name in suspect.memories:
        if name in content.memories and content.memories[name].is_template:
            yield warning("never-fires", name.source, f"“{name}” is a template, so it is never active.")
    for entry in suspect.testimony:
        if not any(entry.says.values()):
            yield warning("no-line", entry.source("id"), f"The topic “{entry.id}” has nothing under “says”.")
        for phrase in entry.keeps:
            if not all(phrases_in([phrase], line) for line in (*entry.says.values(), *entry.again)):
                message = f"“{phrase}” is not in every wording of this answer, so the understudy would fail."
                yield warning("not-in-line", phrase.source, message)
        if entry.broken_by and not any(entry.when_broken.values()):
            message = f"Evidence can break “{entry.id}”, but it has no “when_broken” line."
            yield warning("no-line", entry.source("broken_by"), message)
    for secret in suspect.secrets:
        if not secret.says:
            message = f"The secret “{secret.id}” has nothing under “says”, so its fact is read out as it is."
            yield warning("no-line", secret.source("id"), message)
        if secret.unlock.is_empty:
            message = f"The secret “{secret.id}” has no “unlock” conditions, so it never comes out."
            yield warning("never-unlocks", secret.source("id"), message)
