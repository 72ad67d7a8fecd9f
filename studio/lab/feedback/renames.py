"""Read ratings and marks under the ids that their case, suspect and evidence have now."""

from collections.abc import Sequence
from functools import cache
from typing import TypeVar

from studio.lab.evaluation.rows import AskedTurn, ReplyRow
from studio.lab.feedback.ratings import Rating
from studio.project.loading.current_ids import CurrentIds
from studio.schema.text import Text
from studio.support.timestamps import now

_Reply = TypeVar("_Reply", bound=ReplyRow)


def follow_ratings(ratings: Sequence[Rating], ids: CurrentIds) -> list[Rating]:
    """Bring the ids up to date. A game may give a suspect's id or name, in any letter case, and no case."""
    spellings = {one.old.casefold(): one.old for one in ids.renames}

    @cache
    def follow(case: str, suspect: str, time: str) -> dict[str, str]:
        case, typed = (spellings.get(text.casefold(), text) for text in (case, suspect))
        cases = [ids.case(case, time=time)] if case else ids.project.case_ids
        contents = list(filter(None, map(ids.content, cases)))
        found = {
            (one.id, key) for one in contents if (key := ids.suspect(one, typed, typed, time)) in one.suspects
        }
        if len(found) == 1:
            return dict(zip(("case", "suspect"), found.pop(), strict=True))
        return {"case": cases[0]} if case and contents else {}

    def followed(rating: Rating) -> Rating:
        if spellings.keys().isdisjoint((rating.case.casefold(), rating.suspect.casefold())):
            return rating
        time = f"{rating.date}T{rating.time}" if rating.date else now()
        return rating.model_copy(update=follow(rating.case, rating.suspect, time))

    return list(map(followed, ratings))


def follow_mark(mark: _Reply, ids: CurrentIds) -> _Reply:
    time = mark.marked_at
    content = ids.content(ids.case(mark.case, time=time))
    if content is None:
        return mark

    def evidence(of: AskedTurn) -> dict[str, list[str]]:
        return {"evidence": [ids.evidence(content, key, time=time) for key in of.evidence]}

    suspect = ids.suspect(content, mark.suspect, mark.speaker, time)
    changes: dict[str, object] = {"case": content.id, "suspect": suspect, **evidence(mark)}
    changes["before"] = [one.model_copy(update=evidence(one)) if one.evidence else one for one in mark.before]
    if suspect != mark.suspect and suspect in content.suspects:
        changes["speaker"] = str(content.suspects[suspect].name)
    if mark.start:
        held = tuple(Text(ids.evidence(content, key, time=time)) for key in mark.start.evidence)
        changes["start"] = mark.start.model_copy(update={"evidence": held})
    return mark.model_copy(update=changes)
