"""The default actor. It performs the writer's own lines, at once and the same way every time."""

from collections.abc import Sequence

from studio.language.text import count_words, find_phrases, in_language
from studio.schema.ports import Actor, OnDraft, RawReply, ReplyRequest, Script

_ENDINGS = tuple(".!?…—\"'”’)*")
_DANGLING = (" about", " said", " to", " of", " was", " the")
# After every answer, an aside would tread on the writer's last words.
_TURNS_TO_AN_ASIDE = 3


class Understudy(Actor):
    label = "Understudy (authored lines)"
    authored = True

    async def reply(self, request: ReplyRequest, on_draft: OnDraft) -> RawReply:
        return RawReply(" ".join(_Delivery(request.script).lines()).replace("\n", " "))


class _Delivery:
    """One authored line, with at most an opener and an aside. Nothing is added for the sake of length."""

    def __init__(self, script: Script) -> None:
        self._script = script
        self._said = "\n".join(script.said)

    def lines(self) -> Sequence[str]:
        script = self._script
        if script.reveals:
            return script.reveals
        if script.answers:
            return script.answers[:1] if script.brief and not script.excuses else self._answer()
        if outburst := self._freshest(self._in_language(script.outbursts)):
            return [outburst]
        if excuse := self._excuse():
            return self._with_aside([excuse], script.memory_asides, script.own_asides)
        stock = self._freshest(script.stock_replies) or self._freshest(script.own_asides) or "…"
        if script.brief:
            return (
                [stock, offer]
                if (offer := self._freshest(script.offers))
                else self._with_aside([stock], script.memory_asides)
            )
        is_new_and_theirs = script.stock_in_voice and not self._times_said(stock)
        return self._with_aside([stock], script.memory_asides, () if is_new_and_theirs else script.own_asides)

    def _answer(self) -> list[str]:
        script = self._script
        line = min(script.answers, key=self._times_said)
        again = self._freshest(script.again_openers) if script.repeated else ""
        if script.verbatim:
            return [again, line] if again else [line]
        if opener := self._excuse() or again:
            return self._with_aside([opener, line], script.memory_asides)
        openers = script.outbursts if script.outbursts and not script.memory_asides else script.hesitations
        lines = [*sorted(self._fitting(openers, [line]), key=self._times_said)[:1], line]
        is_their_turn = script.turn % _TURNS_TO_AN_ASIDE == 1
        return self._with_aside(lines, script.memory_asides, script.own_asides if is_their_turn else ())

    def _excuse(self) -> str:
        excuse = min(self._in_language(self._script.excuses), key=self._times_said, default="")
        # Templates may give only the start of one, as in "I was confused about".
        return _finished(excuse, "…" if excuse.endswith(_DANGLING) else ".")

    def _with_aside(self, lines: list[str], *groups: Sequence[str]) -> list[str]:
        """Add an aside that they have not used yet."""
        unused = [aside for group in groups for aside in group if not self._times_said(aside)]
        return [*lines, *(_finished(aside, ".") for aside in self._fitting(unused, lines)[:1])]

    def _fitting(self, remarks: Sequence[str], lines: Sequence[str]) -> list[str]:
        limit, spoken = self._script.max_words, " ".join(lines)
        return [
            remark
            for remark in self._in_language(remarks)
            if remark not in spoken
            and (limit is None or count_words(spoken) + count_words(remark) <= limit)
            and not find_phrases(self._script.avoid, remark)
        ]

    def _freshest(self, lines: Sequence[str]) -> str:
        return min(self._in_language(lines) or lines, key=self._times_said, default="")

    def _in_language(self, lines: Sequence[str]) -> list[str]:
        return in_language(lines, self._script.language)

    def _times_said(self, line: str) -> int:
        return self._said.count(line.replace("\n", " "))


def _finished(line: str, ending: str) -> str:
    return line if not line or line.endswith(_ENDINGS) else line + ending
