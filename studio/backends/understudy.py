"""The default actor. It performs the writer's own lines, at once and the same way every time."""

from collections.abc import Sequence

from studio.language.phrases import find_phrases
from studio.language.sentences import count_words, language_of
from studio.schema.ports import Brief, OnDraft, Script

_ENDINGS = tuple(".!?…—\"'”’)*")


class Understudy:
    label = "Understudy (authored lines)"
    authored = True
    prompt_tokens = None

    async def reply(self, brief: Brief, on_draft: OnDraft) -> str:
        return " ".join(_Delivery(brief.script).lines()).replace("\n", " ")


class _Delivery:
    """One authored line, with at most an opener and an aside. Nothing is added for the sake of length."""

    def __init__(self, script: Script) -> None:
        self._script = script

    def lines(self) -> Sequence[str]:
        script = self._script
        if script.reveals:
            return script.reveals
        if script.answers:
            return self._answer()
        if outburst := self._freshest(script.outbursts):
            return [outburst]
        if excuse := self._excuse():
            return self._with_aside([excuse], script.memory_asides, script.own_asides)
        stock = self._freshest(script.stock_replies) or self._freshest(script.own_asides) or "…"
        is_new_and_theirs = script.stock_in_voice and not self._times_said(stock)
        return self._with_aside([stock], script.memory_asides, () if is_new_and_theirs else script.own_asides)

    def _answer(self) -> list[str]:
        script = self._script
        line = min(script.answers, key=self._times_said)
        if opener := self._excuse() or (script.repeated and self._freshest(script.again_openers)):
            lines = [opener, line]
        elif script.outbursts and not script.memory_asides:
            lines = [*self._fitting(script.outbursts, [line])[:1], line]
        else:
            lines = [*sorted(self._fitting(script.hesitations, [line]), key=self._times_said)[:1], line]
        return self._with_aside(
            lines, script.memory_asides, script.own_asides if len(lines) == 1 or script.hesitations else ()
        )

    def _excuse(self) -> str:
        # Templates often give only the start of an excuse.
        return _finished(self._freshest(self._script.excuses), "…")

    def _with_aside(self, lines: list[str], *groups: Sequence[str]) -> list[str]:
        """An aside is used once in an interrogation. Twice would sound like a recording."""
        unused = [aside for group in groups for aside in group if not self._times_said(aside)]
        return [*lines, *(_finished(aside, ".") for aside in self._fitting(unused, lines)[:1])]

    def _fitting(self, remarks: Sequence[str], lines: Sequence[str]) -> list[str]:
        limit, spoken = self._script.max_words, " ".join(lines)
        return [
            remark
            for remark in remarks
            if language_of(remark) is self._script.language
            and remark not in spoken
            and (limit is None or count_words(spoken) + count_words(remark) <= limit)
            and not find_phrases(self._script.avoid, remark)
        ]

    def _freshest(self, lines: Sequence[str]) -> str:
        in_language = [line for line in lines if language_of(line) is self._script.language]
        return min(in_language or lines, key=self._times_said, default="")

    def _times_said(self, line: str) -> int:
        return sum(line.replace("\n", " ") in reply for reply in self._script.said)


def _finished(line: str, ending: str) -> str:
    return line if not line or line.endswith(_ENDINGS) else line + ending
