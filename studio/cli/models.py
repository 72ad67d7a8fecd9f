"""Turn a command's flags into its actor, judge, detective and text models."""

import sys
from argparse import Namespace
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path

from pydantic import ValidationError

from studio.backends.factory import ModelChoice, ModelFactory
from studio.backends.local.catalog import BUILTIN, Model, described, megabytes, missing, store_in
from studio.backends.local.install import Consent, Install, InstallProgress, InstallStage
from studio.cli.arguments import MODEL_LIMITS
from studio.cli.output import complain
from studio.project.storage.preferences import home, load_preferences
from studio.schema.ports import Detective, ModelSet
from studio.schema.problems import StudioError, UnknownName, UsageError
from studio.schema.profiles import NO_JUDGE, UNDERSTUDY, Profile, describe_profile_error
from studio.schema.terms import Language

_LOCAL = (None, UNDERSTUDY, *BUILTIN)


def open_factory(arguments: Namespace) -> closing[ModelFactory]:
    return closing(ModelFactory(home(), text_models=arguments.models != "off"))


def chosen_model_set(factory: ModelFactory, arguments: Namespace, languages: Sequence[Language]) -> ModelSet:
    """Check the flags and install what they ask for. It may download, so check other arguments first."""
    if arguments.judge in BUILTIN:
        raise UsageError("The built-in models are too small to judge. Name a saved profile, or none.")
    judge = None if arguments.judge in (None, NO_JUDGE, UNDERSTUDY) else _profile(arguments.judge, arguments)
    if arguments.reader in BUILTIN:
        raise UsageError(
            "The built-in models read questions worse than the text models. Name a saved profile."
        )
    reader = None if arguments.reader in (None, NO_JUDGE) else _profile(arguments.reader, arguments)
    others = (getattr(arguments, role, None) for role in ("actor", "actor_b", "detective_model"))
    if arguments.base_url and not (judge or reader) and all(name in _LOCAL for name in others):
        raise UsageError("With --base-url, name a model on that server with --actor, --judge or --reader.")
    if arguments.key_variable and not arguments.base_url:
        raise UsageError("--key-variable goes with --base-url. A saved profile names its own.")
    actor = chosen_actor(arguments, languages)
    prepare_text_models(arguments, languages)
    return factory.create(actor, judge, reader)


def chosen_actor(arguments: Namespace, languages: Sequence[Language]) -> ModelChoice:
    if arguments.actor in BUILTIN:
        _prepare_builtin(arguments, languages)
    return arguments.actor if arguments.actor in _LOCAL else _profile(arguments.actor, arguments)


def chosen_detective(factory: ModelFactory, arguments: Namespace) -> Detective | None:
    """Return the model that plays the simulated detectives, if one is named."""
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
    except ValidationError as error:
        raise UsageError(describe_profile_error(error)) from None


def prepare_text_models(arguments: Namespace, languages: Iterable[Language]) -> None:
    """Install the text models that these languages lack if the user said so, or else print a notice."""
    consent, store = Consent(arguments.models, arguments.models_from), store_in(home())
    if consent.mode == "off":
        return
    lacking = [language for language in sorted(set(languages)) if missing(language, store)]
    if consent.installs:
        for language in lacking:
            install_models(language, store, consent.folder)
    elif lacking:
        names = " and ".join(language.label for language in lacking)
        size = megabytes(model for language in lacking for model in missing(language, store))
        complain(
            f"The {names} text models are not installed, so the rules alone read what is said. Add "
            f"--models download ({size:,} MB from huggingface.co) or --models-from DIR to get them, "
            "or --models off to hide this."
        )


def install_models(wanted: Language | Model, store: Path, folder: Path | None) -> None:
    install = Install(wanted, store, folder)
    source = folder or f"huggingface.co ({megabytes(install.models):,} MB)"
    complain(f"Getting the {described(wanted)} from {source}.")
    shown: object = None

    def show(progress: InstallProgress) -> None:
        nonlocal shown
        counting = progress.stage is InstallStage.DOWNLOADING
        if counting and sys.stderr.isatty():
            # Each count is written over by the next line, which is never shorter.
            print(progress, end="\r", file=sys.stderr, flush=True)
        elif shown != (step := (progress.stage, progress.model, 10 * progress.done // progress.total)):
            shown = step
            complain(progress)

    install.run(show)
    complain(f"Installed in {store}.")
