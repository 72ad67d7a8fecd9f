"""Say how a turn differs from the way in which it was played."""

from collections.abc import Iterator, Sequence

from studio.playtest.events import TurnOutcome


def changes(old: TurnOutcome, new: TurnOutcome) -> list[str]:
    return [] if old == new else list(_differences(old, new))


def _differences(old: TurnOutcome, new: TurnOutcome) -> Iterator[str]:
    if old.suspicion != new.suspicion:
        yield f"suspicion {old.suspicion:.10g} → {new.suspicion:.10g}"
    for what, before, now in (
        ("state", old.state, new.state),
        ("type", old.type, new.type),
        ("topic", old.topic or "none", new.topic or "none"),
    ):
        if before != now:
            yield f"{what} {before} → {now}"
    yield from _came_and_went("memories", old.memories, new.memories)
    yield from _came_and_went("unlocks", old.unlocked, new.unlocked)
    yield from _came_and_went("evidence gained", old.gained, new.gained)
    if old.caught != new.caught:
        yield "now caught out" if new.caught else "no longer caught out"
    if old.reply != new.reply:
        yield "the reply"
    if old.passed != new.passed:
        yield "now passes the checks" if new.passed else "now fails the checks"


def _came_and_went(what: str, old: Sequence[str], new: Sequence[str]) -> Iterator[str]:
    moves = [f"+{name}" for name in new if name not in old] + [f"−{name}" for name in old if name not in new]
    if moves:
        yield f"{what} {' '.join(moves)}"
