"""Learn how much of a prompt a server keeps, since some drop the rest without a word."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from studio.language.text import estimate_tokens
from studio.schema.ports import Message

# No chat model's context is so small. A lower count leaves out cached tokens, or is made up.
_MIN_CREDIBLE_COUNT = 1500
# But some servers keep half of a prompt that overflows, and this is half of the smallest context.
_HALF_SMALLEST_CONTEXT = range(1020, 1031)
# How far the estimate of what was added to a prompt may be off: in tokens, and as a share of the prompt.
_NOISE_TOKENS, _NOISE_SHARE = 40, 0.08
# The next prompt is at most this share of one that did not fit.
_STEP_DOWN = 0.9


class _Count(NamedTuple):
    estimated: int
    reported: int


class ContextSize:
    """One model's context, in estimated tokens. It starts as the profile gives it, and only ever falls."""

    def __init__(self, tokens: int) -> None:
        self.tokens = tokens
        self._whole: dict[int, _Count] = {}
        """The latest prompt that was read whole, for each system message."""

    def was_cut(self, messages: Sequence[Message], reported: int | None) -> bool:
        """Whether the server's count of a prompt falls short of what was sent."""
        if reported is None or (reported < _MIN_CREDIBLE_COUNT and reported not in _HALF_SMALLEST_CONTEXT):
            return False
        count, key = _Count(_estimated(messages), reported), hash(messages[0].content)
        earlier = self._whole.get(key)
        # Every tokenizer spends at least a token on a word.
        is_cut = reported < sum(len(message.content.split()) for message in messages)
        if earlier and count.estimated > earlier.estimated:
            expected = count.estimated * earlier.reported / earlier.estimated
            # Contexts are nearly always a power of two, so a count that stops under one needs less doubt.
            is_at_limit = expected > 2 ** math.ceil(math.log2(reported))
            noise = min(_NOISE_SHARE * expected, _NOISE_TOKENS + (expected - earlier.reported) / 2)
            is_cut |= expected - reported > (_NOISE_TOKENS if is_at_limit else noise)
            if reported - earlier.reported < (expected - earlier.reported) / 2:
                count = earlier  # The count has all but stopped growing, so later ones are held to the same.
        if not is_cut:
            self._whole[key] = count
        return is_cut

    def lower(self, too_long: Sequence[Message], kept: int | None) -> None:
        """Lower the size, given messages that did not fit and, if known, how many tokens the server kept."""
        # Some keep only half their context of a prompt that overflows it.
        fitted = max([kept or self.tokens, *(count.reported for count in self._whole.values())])
        self.tokens = min(self.tokens, fitted, int(_estimated(too_long) * _STEP_DOWN))


def _estimated(messages: Sequence[Message]) -> int:
    return sum(estimate_tokens(message.content) for message in messages)
