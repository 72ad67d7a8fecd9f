"""Undo and redo, file by file. A step that changed several files is undone in all of them at once."""

from collections import defaultdict
from dataclasses import dataclass

from studio.schema.problems import StudioError

Texts = dict[str, str | None]
"""Files by name. None is a file that does not exist."""


@dataclass(eq=False)
class UndoStep:
    label: str
    before: Texts
    after: Texts
    merge_key: object = None
    """Consecutive steps with the same key, such as the keystrokes of a phrase, merge into one."""


class History:
    def __init__(self) -> None:
        self._done: dict[str, list[UndoStep]] = defaultdict(list)
        self._undone: dict[str, list[UndoStep]] = defaultdict(list)

    def push(self, step: UndoStep) -> None:
        for name in step.after:
            for abandoned in self._undone.pop(name, ()):
                self._forget_redo(abandoned)
        last, *others = {self.to_undo(name) for name in step.after}
        has_same_key = last is not None and step.merge_key is not None and last.merge_key is step.merge_key
        if last and has_same_key and not others and last.after.keys() == step.after.keys():
            last.after = step.after
        else:
            for name in step.after:
                self._done[name].append(step)

    def to_undo(self, name: str) -> UndoStep | None:
        return next(reversed(self._done.get(name, ())), None)

    def to_redo(self, name: str) -> UndoStep | None:
        return next(reversed(self._undone.get(name, ())), None)

    def undo(self, name: str) -> Texts:
        step = self._shift(name, self._done, self._undone, "Undo")
        return step.before if step else {}

    def redo(self, name: str) -> Texts:
        step = self._shift(name, self._undone, self._done, "Redo")
        return step.after if step else {}

    def _forget_redo(self, step: UndoStep) -> None:
        """Drop a step from the redo stacks of all its files, along with the steps that built on it."""
        for name in step.after:
            waiting = self._undone.get(name, [])
            if step in waiting:
                later = waiting[: waiting.index(step)]
                del waiting[: len(later) + 1]
                for dependent in later:
                    self._forget_redo(dependent)

    @staticmethod
    def _shift(
        name: str, source: dict[str, list[UndoStep]], to: dict[str, list[UndoStep]], verb: str
    ) -> UndoStep | None:
        if not source.get(name):
            return None
        step = source[name][-1]
        for other in step.after:
            if source[other][-1] is not step:
                raise StudioError(f"“{step.label}” also changed {other}. {verb} the other edits there first.")
        for other in step.after:
            to[other].append(source[other].pop())
        step.merge_key = None
        return step
