"""Turn a command's flags into its actor, judge, detective and text models."""

from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing

from pydantic import ValidationError

from studio.backends.factory import ModelChoice, ModelFactory
from studio.backends.local.catalog import BUILTIN, store_in
from studio.backends.local.install import Consent
from studio.cli.arguments import MODEL_LIMITS
from studio.cli.text_models import install_models, prepare_text_models
from studio.project.preferences import home, load_preferences
from studio.schema.ports import Detective, ModelSet
from studio.schema.problems import StudioError, UnknownName, UsageError
from studio.schema.profiles import NO_JUDGE, UNDERSTUDY, Profile, profile_fault
from studio.schema.terms import Language

_LOCAL = (None, UNDERSTUDY, *BUILTIN)


def open_factory(arguments: Namespace) -> closing[ModelFactory]:
    return closing(ModelFactory(home(), text_models=arguments.models != "off"))


def chosen_model_set(factory: ModelFactory, arguments: Namespace, languages: Sequence[Language]) -> ModelSet:
    """Check the flags and install what they ask for. It may download, so check other arguments first."""
    if arguments.judge in BUILTIN:
        raise UsageError("The built-in models are too small to judge. Name a saved profile, or none.")
    judge = None if arguments.judge in (None, NO_JUDGE, UNDERSTUDY) else _profile(arguments.judge, arguments)
    others = (getattr(arguments, role, None) for role in ("actor", "actor_b", "detective_model"))
    if arguments.base_url and not judge and all(name in _LOCAL for name in others):
        raise UsageError("With --base-url, name a model on that server with --actor or --judge.")
    if arguments.key_variable and not arguments.base_url:
        raise UsageError("--key-variable goes with --base-url. A saved profile names its own.")
    actor = chosen_actor(arguments, languages)
    prepare_text_models(arguments, languages)
    return factory.create(actor, judge)


def chosen_actor(arguments: Namespace, languages: Sequence[Language]) -> ModelChoice:
    if arguments.actor in BUILTIN:
        _prepare_builtin(arguments, languages)
    return arguments.actor if arguments.actor in _LOCAL else _profile(arguments.actor, arguments)


def chosen_detective(factory: ModelFactory, arguments: Namespace) -> Detective | None:
    """The model that plays the simulated detectives, if one is named."""
    if not arguments.detective_model:
        return None
    if arguments.detective_model in _LOCAL:
        raise UsageError("Only a model on a server can play the detective. Leave the flag out for the rules.")
    return factory.detective(_profile(arguments.detective_model, arguments))


def _prepare_builtin(arguments: Namespace, languages: Sequence[Language]) -> None:
    model, store = BUILTIN[arguments.actor], store_in(home())
    if Language.KOREAN in languages:
        raise UsageError(f"{model.title} speaks only English, and a case in play is Korean.")
    if not model.is_in(store):
        if not Consent(arguments.models, arguments.models_from).installs:
            raise StudioError(
                f"{model.title} is not installed. Add --models download ({model.megabytes:,} MB from "
                "huggingface.co) or --models-from DIR to get it."
            )
        install_models(model, store, arguments.models_from)


def _profile(name: str, arguments: Namespace) -> Profile:
    if arguments.base_url:
        keys = {"name": name, "base_url": arguments.base_url, "model": name}
        keys["key_variable"] = arguments.key_variable
    elif saved := (preferences := load_preferences()).profile(name):
        keys = saved.model_dump()
    else:
        unknown = UnknownName("saved profile", name, (profile.name for profile in preferences.profiles))
        raise UsageError(f"{unknown} For a model on a server, add --base-url.")
    limits = {key: value for key, _, _ in MODEL_LIMITS.values() if (value := getattr(arguments, key))}
    try:
        return Profile.model_validate(keys | limits)
    except ValidationError as fault:
        raise UsageError(profile_fault(fault)) from None
