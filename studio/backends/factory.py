"""Make actors, judges, readers, detectives and text models, and own their connections and processes."""

from collections.abc import Callable
from pathlib import Path

from studio.backends.local.builtin import BuiltinActor
from studio.backends.local.catalog import BUILTIN, store_in
from studio.backends.local.text_models import LocalModels
from studio.backends.server.actor import ServerActor
from studio.backends.server.chat import Chat
from studio.backends.server.connection import ClientPool
from studio.backends.server.contradiction_judge import ServerContradictionJudge
from studio.backends.server.detective import ServerDetective
from studio.backends.server.judge import ServerJudge
from studio.backends.server.reader import ServerReader
from studio.backends.understudy import Understudy
from studio.schema.ports import Actor, Detective, Models, ModelSet, no_models
from studio.schema.profiles import Profile

ModelChoice = Profile | str | None
"""A profile, or the name of one or of a built-in model. Any other name is the understudy, or none."""


def understudy_only(text_models: Models = no_models) -> ModelSet:
    """A set that calls no chat model, and so has nothing to close."""
    return ModelSet(Understudy(), Understudy(), models=text_models)


class ModelFactory:
    """Makes models. Those of one profile share a client, and what has been learned about its server."""

    def __init__(
        self,
        home: Path,
        text_models: bool = True,
        profile_named: Callable[[str], Profile | None] = lambda name: None,
    ) -> None:
        self.store = store_in(home)
        self._local = LocalModels(self.store)
        self.text_models: Models = self._local if text_models else no_models
        self._profile_named = profile_named
        self._clients = ClientPool()
        self._chats: dict[Profile, Chat] = {}
        self._builtins: dict[tuple[str, object], BuiltinActor] = {}

    def create(
        self,
        actor: ModelChoice = None,
        judge: ModelChoice = None,
        reader: ModelChoice = None,
        owner: object = None,
    ) -> ModelSet:
        """Make a turn's models. Each `owner` gets its own built-in model, which it alone closes."""
        chat, reading = self._chat(judge), self._chat(reader)
        return ModelSet(
            self._actor(actor, owner),
            Understudy(),
            ServerJudge(chat) if chat else None,
            self.text_models,
            ServerContradictionJudge(chat) if chat else None,
            ServerReader(reading) if reading else None,
        )

    def detective(self, choice: ModelChoice) -> Detective | None:
        chat = self._chat(choice)
        return ServerDetective(chat) if chat else None

    def close(self) -> None:
        """Stop the local models' processes. Clients close with their event loop, or by `disconnect`."""
        self._local.stop()
        while self._builtins:
            self._builtins.popitem()[1].close()

    async def disconnect(self) -> None:
        """Close the clients of an event loop that goes on running."""
        await self._clients.close()

    def _actor(self, choice: ModelChoice, owner: object) -> Actor:
        if isinstance(choice, str) and choice in BUILTIN:
            if (choice, owner) not in self._builtins or self._builtins[choice, owner].is_closed:
                self._builtins[choice, owner] = BuiltinActor(BUILTIN[choice], self.store)
            return self._builtins[choice, owner]
        chat = self._chat(choice)
        return ServerActor(chat) if chat else Understudy()

    def _chat(self, choice: ModelChoice) -> Chat | None:
        profile = self._profile_named(choice) if isinstance(choice, str) else choice
        return self._chats.setdefault(profile, Chat(profile, self._clients)) if profile else None
