"""Fit what was saved to a case in which ids have changed since."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from studio.engine.interrogation import Question
from studio.playtest.saved.events import Entry, Opening, SavedTurn
from studio.schema.content import Content
from studio.schema.text import Text


def renamed_suspects(content: Content, speakers: Mapping[str, str]) -> dict[str, str]:
    """From ids with their names. One that is gone leads to whoever has that name now."""
    names = {key: suspect.name for key, suspect in content.suspects.items()}
    return {key: _now_called(key, name, names, content.broken_suspects) for key, name in speakers.items()}


class Renames:
    def __init__(self, content: Content, entries: Iterable[Entry]) -> None:
        turns = [entry.event for entry in entries if isinstance(entry.event, SavedTurn)]
        shown = dict(
            pair for turn in turns for pair in zip(turn.question.evidence, turn.presented, strict=True)
        )
        self._content = content
        self._labels: dict[str, str] = {item.id: item.label for item in content.case.evidence}
        self._suspects = renamed_suspects(content, {turn.suspect: turn.speaker for turn in turns})
        self._evidence = {key: _now_called(key, name, self._labels) for key, name in shown.items()}

    def suspect(self, key: str) -> str:
        return self._suspects.get(key, key)

    def question(self, saved: SavedTurn) -> Question:
        """One that was pinned to a topic that is gone is heard afresh."""
        question, suspect = saved.question, self._content.suspects.get(self.suspect(saved.suspect))
        if question.topic and suspect and not suspect.topic(question.topic):
            question = replace(question, topic=None)
        if question.evidence:
            shown = zip(question.evidence, saved.presented, strict=True)
            question = replace(question, evidence=tuple(_now_called(*pair, self._labels) for pair in shown))
        return question

    def opening(self, opening: Opening) -> Opening:
        """Its names were not saved, so what is gone is left out, and the turns show the difference."""
        evidence = (Text(self._evidence.get(key, key)) for key in opening.start.evidence)
        kept = {
            "evidence": tuple(key for key in evidence if key in self._labels),
            "memories": tuple(name for name in opening.start.memories if name in self._content.memories),
        }
        return replace(opening, start=opening.start.model_copy(update=kept))


def _now_called(key: str, name: str, names: Mapping[str, str], broken: Collection[str] = ()) -> str:
    if key in names or key in broken:
        return key
    namesakes = [other for other in names if names[other] == name]
    return str(namesakes[0]) if len(namesakes) == 1 else key
