"""What went wrong with a server: whether it may pass, and what the writer can do about it."""

import re
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from email.utils import parsedate_to_datetime

from studio.schema.ports import ModelDeclined, ModelError, PromptTooLong
from studio.schema.profiles import Profile

_QUOTED_LENGTH = 300
_OVERFLOW = re.compile(
    r"context.(length|size|window)|exceed\w* the (\w+ )?context|prompt is too long|input token count"
    r"|maximum model length",
    re.IGNORECASE,
)
_CONTEXT_SIZE = re.compile(
    r"(?:n_ctx\W+|(?:context (?:size|length)|model length) (?:\(|is |of (?:only )?))(\d{3,})"
)
_USED_UP = re.compile(r"insufficient_quota|billing_hard_limit|per.?day", re.IGNORECASE)
_NO_CREDIT = re.compile(r"credit balance|insufficient (balance|credits?|funds)", re.IGNORECASE)
_KEY_SPENT = re.compile(r"limit exceeded|credits|billing|balance", re.IGNORECASE)
_FILTERED = re.compile(
    r"content.?(filter|policy|management)|moderation|was flagged|ResponsibleAI|request blocked|PROHIBITED"
    r"|content exists risk|data_inspection_failed|inappropriate content|violates (the |our )?usage",
    re.IGNORECASE,
)
_REGION = re.compile(r"country, region|unsupported_country|location is not supported", re.IGNORECASE)
_UNVERIFIED = re.compile(r"must be verified", re.IGNORECASE)
# Gemini answers a wrong key with 400.
_WRONG_KEY = re.compile(
    r"API.key.(not valid|invalid|expired)|(valid|incorrect) (API key|token)", re.IGNORECASE
)
_RETRY_DELAY = re.compile(r"retryDelay\W+(\d+(?:\.\d+)?)s")

_LOWER_CONTEXT = "Lower the profile's context size to what the server gives the model, or give it more there."
_NO_KEY = "It wants a key, and the profile gives none."
_TRY_LATER = "Ask again in a while."
_REWORD = "Reword the question, or choose another model."


class ServerError(ModelError):
    def __init__(
        self, cause: str, advice: str, is_transient: bool = False, wait: float | None = None
    ) -> None:
        super().__init__(f"{cause} {advice}".strip())
        self.cause = cause
        self.advice = advice
        self.is_transient = is_transient
        self.wait = wait
        """How many seconds the server asked to be left alone."""
        self.is_busy = False


class Declined(ServerError, ModelDeclined):
    pass


class ContextOverflow(ServerError, PromptTooLong):
    kept: int | None = None
    """How many tokens the server takes, if that is known."""


@dataclass(frozen=True)
class ServerErrors:
    """Words the errors of one server, without its key."""

    profile: Profile
    key: str = field(repr=False)

    def of(self, raised: Exception) -> ServerError:
        """Classify whatever the client raised."""
        import openai

        if isinstance(raised, ServerError):
            return raised
        if isinstance(raised, openai.APIStatusError):
            return self.answered(raised.status_code, raised.body, raised.response.headers)
        if isinstance(raised, openai.APIConnectionError):
            if re.match("Connect|Proxy", type(raised.__cause__).__name__):
                return self._error("cannot be reached", "Check that it is running, and the address.")
            return self.broken("the connection was lost")
        if isinstance(raised, openai.APIError) and is_overflow(raised.body):
            return self._overflow("broke off its answer", raised.body)
        if isinstance(raised, openai.APIError) and is_filtered(raised.body):
            return self.declined(raised.body)
        return self.broken(raised.body if isinstance(raised, openai.APIError) else "it could not be read")

    def answered(self, status: int, body: object, headers: Mapping[str, str]) -> ServerError:
        what, whole, wait = f"answered {status}", str(body), _asked_wait(headers, body)
        if 300 <= status < 400:
            target = headers.get("location", "").partition("?")[0]
            advice = "It was not followed. If you trust that address, put it in the profile."
            return self._error(f"{what}, a redirect", advice, target)
        # Gemini words a minute's limit as it does a spent quota, but then says how long to wait.
        is_spent = _USED_UP.search(whole) or ("current quota" in whole and wait is None)
        spent = {400: _NO_CREDIT.search(whole), 402: True, 403: _KEY_SPENT.search(whole), 429: is_spent}
        if spent.get(status):
            advice = "The quota is used up. Check the account's plan and billing, or choose another profile."
            return self._error(what, advice, body)
        if status == 429:
            busy = self._error(what, f"It is busy. {_TRY_LATER}", body, is_transient=True, wait=wait)
            busy.is_busy = True
            return busy
        if status != 401 and is_filtered(body):
            return self.declined(body)
        if advice := self._denial(status, whole):
            return self._error(what, advice, body)
        if status == 413 or is_overflow(body):
            return self._overflow(what, body)
        if status == 408 or (status >= 500 and status != 501):
            return self._error(
                what, f"{_TRY_LATER} Its log may say more.", body, is_transient=True, wait=wait
            )
        if status == 200:
            return self.not_an_api(body)
        if status == 404:
            return self._error(what, "Check the address, which often ends in /v1, and the model.", body)
        return self._error(what, "Check that the profile names a chat model, and its settings.", body)

    def not_an_api(self, body: object) -> ServerError:
        advice = "Check that the address is its API, which often ends in /v1."
        return self._error("did not answer as a model server does", advice, body)

    def broken(self, said: object) -> ServerError:
        return self._error("broke off its answer", _TRY_LATER, said, is_transient=True)

    def empty(self) -> ServerError:
        advice = f"Some servers do so when the prompt is too long. {_LOWER_CONTEXT}"
        return self._error("gave an empty reply", advice, is_transient=True)

    def stalled(self) -> ServerError:
        return self._error(
            "went silent", "If it is only slow, raise the profile's deadline.", is_transient=True
        )

    def late(self) -> ServerError:
        what = f"gave no whole answer within {self.profile.deadline_seconds:g} s"
        return self._error(what, "If it is only slow, raise the profile's deadline.")

    def declined(self, said: object) -> ServerError:
        return Declined(self._error("declined to answer", "", said).cause, _REWORD)

    def cut(self, kept: int | None) -> ContextOverflow:
        return self._overflow(f"kept only {kept:,} tokens of the prompt", "", kept)

    def _overflow(self, what: str, said: object, kept: int | None = None) -> ContextOverflow:
        error = ContextOverflow(self._error(what, "", said).cause, _LOWER_CONTEXT)
        named = _CONTEXT_SIZE.search(str(said))
        error.kept = int(named[1]) if named else kept
        return error

    def _denial(self, status: int, said: str) -> str:
        """What to do about a server that will not serve this user. Empty if that is not the fault."""
        if _REGION.search(said):
            return "It does not serve this country or region."
        if _UNVERIFIED.search(said):
            return "Verify the account as it says, or choose another model."
        if status == 401 or _WRONG_KEY.search(said):
            return "Check the key." if self.key else _NO_KEY
        if status == 403 and re.search(r"<html|error code: \d", said, re.IGNORECASE):
            return "A firewall or a proxy in front of it turned the request away."
        if status == 403:
            return "The account may not use this model, or not from here." if self.key else _NO_KEY
        return ""

    def _error(
        self, what: str, advice: str, said: object = "", is_transient: bool = False, wait: float | None = None
    ) -> ServerError:
        quote = self._quoted(message_in(said))
        cause = f"The server at {self.profile.base_url} {what}{f': {quote}' if quote else ''}."
        return ServerError(cause, advice, is_transient, wait)

    def _quoted(self, said: str) -> str:
        """The server's own words on one line, without the key or a web page's markup."""
        for form in (self.key, repr(self.key)[1:-1]) if self.key else ():
            said = said.replace(form, "…")
        if re.match(r"\s*<(!|\?xml|html|head|body|title)", said, re.IGNORECASE):
            title = re.search(r"<title>([^<]*)", said, re.IGNORECASE)
            said = title[1] if title else ""
        said = " ".join(said.split()).rstrip(".")
        return said if len(said) <= _QUOTED_LENGTH else f"{said[:_QUOTED_LENGTH]} […]"


def is_overflow(body: object) -> bool:
    return _OVERFLOW.search(str(body)) is not None


def is_filtered(body: object) -> bool:
    return _FILTERED.search(str(body)) is not None


def message_in(body: object) -> str:
    """Find the message in an error's body, however the server wraps it."""
    if isinstance(body, list):
        return " ".join(map(message_in, body))
    if isinstance(body, dict):
        inner = next((body[name] for name in ("error", "message", "detail") if body.get(name)), None)
        # OpenRouter passes its provider's own complaint on beside a message that says nothing.
        raw = metadata.get("raw") if isinstance(metadata := body.get("metadata"), dict) else None
        return f"{message_in(inner)} {raw or ''}".strip() if inner else str(body or "")
    return str(body or "")


def _asked_wait(headers: Mapping[str, str], body: object) -> float | None:
    after = headers.get("retry-after", "").strip()
    if re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", after):
        return float(after)
    with suppress(ValueError, OverflowError):
        return max(parsedate_to_datetime(after).timestamp() - time.time(), 0)
    delay = _RETRY_DELAY.search(str(body))
    return float(delay[1]) if delay else None
