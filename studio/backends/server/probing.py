"""Ask a server what it has, and whether a profile works. Someone is watching, so each is tried once."""

from typing import TYPE_CHECKING

from studio.backends.server.actor import ServerActor
from studio.backends.server.chat import Chat
from studio.backends.server.connection import connected
from studio.backends.server.errors import ServerErrors
from studio.backends.server.keys import key_for
from studio.backends.server.retry import with_retries
from studio.language.cleaning import without_markers
from studio.schema.ports import Message, ReplyRequest, Script, ignore_draft
from studio.schema.profiles import Profile
from studio.schema.terms import Language
from studio.support.calls import collecting

if TYPE_CHECKING:
    from openai import RequestOptions

_GREETING = ReplyRequest(
    (Message("system", "You are a butler."), Message("user", "Greet me in five words or fewer.")),
    Script(Language.ENGLISH),
)
_QUOTED_LENGTH = 80
_LARGEST_PAGE = 1000


async def list_models(profile: Profile, key: str = "") -> list[str]:
    """List a server's models. `key` stands in for the profile's own. Raises ModelError."""
    errors = ServerErrors(profile, key or await key_for(profile))
    # Anthropic lists its models only to its own headers, and a page at a time. Other servers ignore both.
    headers = {"anthropic-version": "2023-06-01"} | ({"x-api-key": errors.key} if errors.key else {})
    async with connected(profile, errors.key) as client:

        async def get(**query: object) -> object:
            options: RequestOptions = {"headers": headers, "params": query}
            return await with_retries(
                lambda: client.get("/models", cast_to=object, options=options), errors, 1
            )

        body = await get()
        if isinstance(body, dict) and body.get("has_more"):
            body = await get(limit=_LARGEST_PAGE)
    # Ollama's list is null until a model is pulled.
    listed = body.get("data", body) or [] if isinstance(body, dict) and body else body
    if not isinstance(listed, list):
        raise errors.not_an_api(body)
    names = {str(model["id"]) for model in listed if isinstance(model, dict) and model.get("id")}
    return sorted(names, key=str.casefold)


async def try_out(profile: Profile, key: str = "") -> str:
    """Ask for a real reply, since a server may list a model that it cannot run. Raises ModelError."""
    with collecting() as calls:
        reply = await ServerActor(Chat(profile, key=key, tries=1)).reply(_GREETING, ignore_draft)
    said = " ".join(without_markers(reply.text).split())
    quote = said if len(said) <= _QUOTED_LENGTH else f"{said[:_QUOTED_LENGTH]}…"
    return (
        f"It works. {profile.model} answered in {calls[-1].seconds:.1f} s{f': “{quote}”' if quote else '.'}"
    )
