"""Find where a reply recites a layer's samples or its direction, or repeats an earlier reply."""

from studio.engine.character import Character, per_character
from studio.engine.turn_context import TurnContext
from studio.language.text import word_runs

_MIN_RUNS = 4
"""“Good evening, Detective” may be said twice."""
_DIRECTIONS = (
    "answer",
    "follow_up",
    "story",
    "broken",
    "reveal",
    "cover",
    "admitted",
    "corrected",
    "short_say",
)
_INSTRUCTIONS = (
    *("no_more", "unwritten", "no_topic", "improvise", "accused", "insulted", "pleasantry", "comforted"),
    *("about_words", "own_words", "repeated", "confessed", "brief"),
)
_LATELY = 5
"""A catchphrase may be said once in so many replies."""
_HABIT_SHARE = 0.75
_RECITED_SHARE, _RECITED_RUNS = 0.5, 10
_REPEATED_SHARE, _RETOLD_SHARE = 0.75, 0.95
"""The second is for an answer that they are asked to give again."""


def recited(reply: str, context: TurnContext) -> str | None:
    """The sample that a reply leans on most, if samples make up half of it, a long stretch, or a habit."""
    scripted = word_runs(" ".join(context.scripted))
    own = word_runs(reply)
    taken = {sample: word_runs(sample) & own - scripted for sample in context.composition.samples}
    whole = (one for one, runs in taken.items() if runs == word_runs(one) and len(runs) >= _MIN_RUNS - 1)
    if again := next((one for one in whole if taken[one] <= _lately(context)), None):
        return again
    most = max(taken, key=lambda sample: len(taken[sample]), default=None)
    total = len(frozenset().union(*taken.values()))
    is_recited = total >= max(_MIN_RUNS, _RECITED_SHARE * len(own))
    return most if most and (is_recited or len(taken[most]) >= _RECITED_RUNS) else None


def is_habit(sentence: str, context: TurnContext) -> bool:
    """Whether a sentence that is not in this turn's lines is mostly what they have lately said."""
    own = word_runs(sentence)
    unscripted = own - word_runs(" ".join(context.scripted))
    return bool(own) and len(unscripted & _lately(context)) >= _HABIT_SHARE * len(own)


def _lately(context: TurnContext) -> frozenset[tuple[str, ...]]:
    return word_runs(" ".join(context.recent_replies[-_LATELY:]))


def read_aloud(reply: str, context: TurnContext) -> str | None:
    """The direction that a reply reads out, as in "The facts of your answer: …"."""
    (starts, instructions), said, own = _directions(context.character), reply.casefold(), word_runs(reply)
    lead = said.partition(":")[0] if ":" in said else ""

    def is_read(start: str) -> bool:
        return start.casefold() in said or (" " in lead and start.casefold().startswith(lead))

    echoed = (line for line in instructions if len(word_runs(line) & own) >= _MIN_RUNS)
    return next(filter(is_read, starts), None) or next(echoed, None)


@per_character
def _directions(character: Character) -> tuple[list[str], list[str]]:
    """The words that introduce a written line, and the instructions that stand alone."""
    wording = character.content.skills.wording
    starts = (wording.line(key, TEXT="\n").partition("\n")[0].strip() for key in _DIRECTIONS)
    instructions = [" ".join(wording.line(key, TEXT="").split()) for key in _INSTRUCTIONS]
    return [start for start in starts if start.endswith(":")], instructions


def repeated(reply: str, context: TurnContext) -> str | None:
    """The earlier reply that this one all but repeats. A line that has to be said may come twice."""
    own = word_runs(reply)
    if context.must_say or len(own) < _MIN_RUNS:
        return None
    share = _RETOLD_SHARE if context.answer and context.answer.noticed else _REPEATED_SHARE

    def is_repeated(one: str) -> bool:
        runs = word_runs(one)
        shared = len(own & runs)
        return shared >= share * (len(own) + len(runs) - shared)

    return next(filter(is_repeated, reversed(context.recent_replies)), None)
