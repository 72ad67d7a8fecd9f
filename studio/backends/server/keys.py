"""A server's key, from the system's key store or from the environment."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TYPE_CHECKING, TypeVar

from studio.schema.ports import ModelError
from studio.schema.profiles import Profile

if TYPE_CHECKING:
    from keyring.backend import KeyringBackend

# Each key is filed under its server's origin, so no other address can find it.
SERVICE = "sleuth-studio"

_INSTEAD = "put the key in an environment variable, and name that in the profile"
_Result = TypeVar("_Result")


async def key_for(profile: Profile) -> str:
    """Get a profile's key, which is empty if it uses none. Raises ModelError."""
    if variable := profile.key_variable:
        if key := os.environ.get(variable, "").strip():
            return sendable(key, f"The key in {variable}")
        raise ModelError(f"The environment variable {variable}, which should hold the key, is not set.")
    if not profile.stored_key:
        return ""
    if key := await stored_key(profile.origin):
        return sendable(key, "The stored key")
    raise ModelError(f"No key is stored for {profile.origin}. Enter it under Playtest ▸ Actor and judge.")


def sendable(key: str, called: str = "The key") -> str:
    """Refuse a key that cannot go in a header, since the HTTP library would quote it in its error."""
    if not (key.isascii() and key.isprintable()):
        raise ModelError(f"{called} holds a line break or another stray character.")
    return key


async def stored_key(origin: str) -> str:
    return (await _with_store(lambda store: store.get_password(SERVICE, origin)) or "").strip()


async def store_key(origin: str, key: str) -> None:
    await _with_store(lambda store: store.set_password(SERVICE, origin, key))


async def forget_key(origin: str) -> None:
    if await stored_key(origin):
        await _with_store(lambda store: store.delete_password(SERVICE, origin))


async def _with_store(use: "Callable[[KeyringBackend], _Result]") -> _Result:
    outcome: Future[_Result] = Future()

    def work() -> None:
        if not outcome.set_running_or_notify_cancel():
            return
        try:
            outcome.set_result(use(_store()))
        except ModelError as error:
            outcome.set_exception(error)
        except Exception as error:  # Each system has its own errors, whose text may hold the key.
            cause = f"The system's key store refused ({type(error).__name__})"
            outcome.set_exception(ModelError(f"{cause}. Unlock it, or {_INSTEAD}."))

    # A locked store waits for its password, and a pool's thread would then keep the program from ending.
    Thread(target=work, daemon=True).start()
    return await asyncio.wrap_future(outcome)


def _store() -> "KeyringBackend":
    import keyring

    store = keyring.get_keyring()
    # Below 1 are the stand-ins that fail, forget, or write a plain file.
    if all(each.priority < 1 for each in getattr(store, "backends", [store])):
        raise ModelError(f"This computer has no key store. Instead, {_INSTEAD}.")
    return store
