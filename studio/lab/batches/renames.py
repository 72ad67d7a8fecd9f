"""Read a saved batch under the ids that its case, suspects and evidence have now."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from studio.lab.batches.header import SideRecord
from studio.lab.batches.records import JobResult, Run
from studio.lab.batches.spec import QuestionSource
from studio.lab.batches.store import SavedBatch
from studio.project.loading.current_ids import CurrentIds
from studio.schema.content import Content

_Follow = Callable[[str], str]


def follow_renames(batch: SavedBatch, ids: CurrentIds) -> SavedBatch:
    """Return a view of the batch under the current ids. The file stays as it was written."""
    header = batch.header
    content = ids.content(ids.case(header.spec.case, header.title, header.started))
    return _RenamedBatch(batch, content, ids) if content else batch


class _RenamedBatch(SavedBatch):
    def __init__(self, batch: SavedBatch, content: Content, ids: CurrentIds) -> None:
        header, spec, time = batch.header, batch.header.spec, batch.header.started
        names = {key: one.name for side in header.sides for key, one in side.suspects.items()}
        self._batch = batch
        self._content = content
        self._suspect: _Follow = cache(lambda key: ids.suspect(content, key, names.get(key, ""), time))
        self._evidence: _Follow = cache(lambda key: ids.evidence(content, key, time=time))
        title = header.title if content.id == spec.case else str(content.title)
        sources = tuple(map(self._source, spec.sources))
        suspects = tuple(map(self._suspect, spec.suspects))
        spec = replace(spec, case=content.id, sources=sources, suspects=suspects)
        sides = tuple(map(self._side, header.sides))
        super().__init__(batch.path, replace(header, title=title, spec=spec, sides=sides))

    @property
    def is_finished(self) -> bool:
        return self._batch.is_finished

    def job_results(self) -> Iterator[JobResult]:
        for one in self._batch.job_results():
            yield replace(one, suspect=self._suspect(one.suspect), runs=tuple(map(self._run, one.runs)))

    def _run(self, run: Run) -> Run:
        turns = (
            replace(turn, suspect=self._suspect(turn.suspect), evidence=self._all_evidence(turn.evidence))
            for turn in run.turns
        )
        return replace(run, turns=tuple(turns))

    def _all_evidence(self, keys: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(map(self._evidence, keys))

    def _side(self, side: SideRecord) -> SideRecord:
        suspects = {}
        for key, inventory in side.suspects.items():
            new = self._suspect(key)
            renamed = self._content.suspects.get(new) if new != key else None
            suspects[new] = replace(inventory, name=str(renamed.name)) if renamed else inventory
        return replace(side, suspects=suspects)

    def _source(self, source: QuestionSource) -> QuestionSource:
        questions = (replace(one, evidence=self._all_evidence(one.evidence)) for one in source.questions)
        follow = {"suspect": self._suspect, "present": self._evidence, "evidence": self._evidence}
        return replace(source, questions=tuple(questions), plan=_followed(source.plan, follow))


def _followed(plan: Any, follow: Mapping[str, _Follow], key: str = "") -> Any:
    """Return a plan's data with the ids under these keys brought up to date, at any depth."""
    if isinstance(plan, dict):
        return {name: _followed(value, follow, name) for name, value in plan.items()}
    if isinstance(plan, list):
        return [_followed(value, follow, key) for value in plan]
    return follow[key](plan) if key in follow and isinstance(plan, str) else plan
