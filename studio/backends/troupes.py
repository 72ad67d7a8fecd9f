"""Put together who acts and who judges."""

from studio.backends.chat import Chat
from studio.backends.server_actor import ServerActor
from studio.backends.server_examiner import ServerExaminer
from studio.backends.server_judge import ServerJudge
from studio.backends.understudy import Understudy
from studio.schema.ports import Actor, Models, Troupe, no_models
from studio.schema.profiles import Profile


def assemble(
    actor: Profile | Actor | None = None,
    judge: Profile | None = None,
    chats: dict[Profile, Chat] | None = None,
    models: Models = no_models,
) -> Troupe:
    """With no actor the understudy acts, and nobody judges.

    A caller that keeps `chats` between calls keeps what has been learned about each server.
    """
    chats = {} if chats is None else chats
    understudy = Understudy()
    if isinstance(actor, Profile):
        actor = ServerActor(actor, chats.setdefault(actor, Chat(actor)))
    return Troupe(
        actor or understudy,
        understudy,
        ServerJudge(judge, chats.setdefault(judge, Chat(judge))) if judge else None,
        models,
        ServerExaminer(chats[judge]) if judge else None,
    )
