"""Ask the loopback server for one reply, and write a verdict for it to give."""

import asyncio

import pytest

from studio.schema.ports import Message, ModelError, ReplyRequest, Script
from studio.schema.profiles import Profile
from studio.schema.terms import Language
from tests.builders import served
from tests.project import small_case

KEY = "sk-very-secret"
BRIEF = ReplyRequest((Message("system", "Be Ada."), Message("user", "Well?")), Script(Language.ENGLISH))


def profile(server, **settings):
    return Profile(name="Local", base_url=server.url, model="tiny", **settings)


def actor(server, **settings):
    return served(profile(server, **settings)).actor


def reply(actor, drafts=None):
    return asyncio.run(actor.reply(BRIEF, ([] if drafts is None else drafts).append)).text


def verdict(scores=(82, 88, 76, 85)) -> dict:
    dimensions = small_case.project().skills(Language.ENGLISH).validator.dimensions
    return {
        name: {"reason": f"Fine {name}.", **dict.fromkeys(rule.criteria, score)}
        for (name, rule), score in zip(dimensions.items(), scores, strict=True)
    }


def fault(actor) -> str:
    with pytest.raises(ModelError) as caught:
        reply(actor)
    return str(caught.value)
