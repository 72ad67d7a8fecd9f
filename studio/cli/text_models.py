"""Obey `--models` and `--models-from`, for the commands that read free text."""

import sys
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from studio.backends.local.catalog import Model, described, megabytes, missing, store_in
from studio.backends.local.install import Consent, Install, InstallProgress, InstallStage
from studio.cli.output import complain
from studio.project.preferences import home
from studio.schema.terms import Language


def prepare_text_models(arguments: Namespace, languages: Iterable[Language]) -> None:
    """Install those that these languages lack if the user said so, and otherwise name them in a notice."""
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
