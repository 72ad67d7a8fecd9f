"""Put together who acts and who judges."""

from studio.backends.server_actor import ServerActor
from studio.backends.server_judge import ServerJudge
from studio.backends.understudy import Understudy
from studio.schema.ports import Troupe
from studio.schema.profiles import Profile


def assemble(actor: Profile | None = None, judge: Profile | None = None) -> Troupe:
    """With no profile the understudy acts, and nobody judges."""
    understudy = Understudy()
    return Troupe(
        ServerActor(actor) if actor else understudy, understudy, ServerJudge(judge) if judge else None
    )
