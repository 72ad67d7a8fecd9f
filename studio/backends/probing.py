"""Ask a server what it has, and whether a profile works. Someone is watching, so each is tried once."""

from studio.backends.chat import Chat
from studio.backends.connection import connected
from studio.backends.faults import Faults
from studio.backends.keys import key_for
from studio.backends.patience import persist
from studio.backends.server_actor import ServerActor
from studio.schema.calls import collecting
from studio.schema.ports import Brief, Message, Script, unseen
from studio.schema.profiles import Profile
from studio.schema.terms import Language

_GREETING = Brief(
    (Message("system", "You are a butler."), Message("user", "Greet me in five words or fewer.")),
    Script(Language.ENGLISH),
    "Butler",
)
_QUOTED_LENGTH = 80


async def list_models(profile: Profile, key: str = "") -> list[str]:
    """`key` stands in for the profile's own. Raises ModelError."""
    faults = Faults(profile, key or await key_for(profile))
    async with connected(profile, faults.key) as client:
        body = await persist(lambda: client.get("/models", cast_to=object), faults, tries=1)
    # Ollama's list is null until a model is pulled.
    listed = body.get("data", body) or [] if isinstance(body, dict) and body else body
    if not isinstance(listed, list):
        raise faults.not_an_api(body)
    names = {str(model["id"]) for model in listed if isinstance(model, dict) and model.get("id")}
    return sorted(names, key=str.casefold)


async def try_out(profile: Profile, key: str = "") -> str:
    """A real reply, since a server may list a model that it cannot run. Raises ModelError."""
    with collecting() as calls:
        reply = await ServerActor(profile, Chat(profile, key, tries=1)).reply(_GREETING, unseen)
    said = " ".join(reply.split())
    quote = said if len(said) <= _QUOTED_LENGTH else f"{said[:_QUOTED_LENGTH]}…"
    return (
        f"It works. {profile.model} answered in {calls[-1].seconds:.1f} s{f': “{quote}”' if quote else '.'}"
    )
