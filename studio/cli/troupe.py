"""Choose who performs a command's turns: the actor, the judge and the text models."""

from argparse import Namespace
from collections.abc import Iterable

from pydantic import ValidationError

from studio.backends.troupes import assemble
from studio.cli.text_models import chosen_models
from studio.project.preferences import load_preferences
from studio.schema.ports import Troupe
from studio.schema.problems import UnknownName, UsageError
from studio.schema.profiles import NO_JUDGE, UNDERSTUDY, Profile, profile_fault
from studio.schema.terms import Language


def chosen_troupe(arguments: Namespace, languages: Iterable[Language]) -> Troupe:
    """It may download, so call it once the other arguments are known to be right."""
    actor = None if arguments.actor in (None, UNDERSTUDY) else _profile(arguments.actor, arguments)
    judge = None if arguments.judge in (None, NO_JUDGE, UNDERSTUDY) else _profile(arguments.judge, arguments)
    if arguments.base_url and not (actor or judge):
        raise UsageError("With --base-url, name a model on that server with --actor or --judge.")
    if arguments.key_variable and not arguments.base_url:
        raise UsageError("--key-variable goes with --base-url. A saved profile names its own.")
    return assemble(actor, judge, models=chosen_models(arguments, languages))


def _profile(name: str, arguments: Namespace) -> Profile:
    if arguments.base_url:
        try:
            return Profile(
                name=name, base_url=arguments.base_url, model=name, key_variable=arguments.key_variable
            )
        except ValidationError as fault:
            raise UsageError(profile_fault(fault)) from None
    preferences = load_preferences()
    if profile := preferences.profile(name):
        return profile
    unknown = UnknownName("saved profile", name, (profile.name for profile in preferences.profiles))
    raise UsageError(f"{unknown} For a model on a server, add --base-url.")
