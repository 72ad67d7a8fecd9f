"""Run the benchmarks, print their tables, and put those in the manual."""

import argparse
import io
import multiprocessing
import re
import shutil
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from importlib import import_module

from studio.backends.local.catalog import BUILTIN, missing, store_in
from studio.cli.models import install_models
from studio.project.storage.preferences import home
from studio.schema.terms import Language
from tests.builders import ROOT

PARTS = {
    "grouping": tuple(Language),
    "engine": (),
    "reading": tuple(Language),
    "replay": (Language.ENGLISH,),
    "solver": (Language.ENGLISH,),
    "window": (),
    "exchange": (),
    "lab": (Language.ENGLISH,),
    "crowd": (),
    "serving": (Language.ENGLISH,),
    "accuracy": tuple(Language),
    "speech": (),
    "quality": (),
    "generation": (BUILTIN["builtin"],),
    "judging": (BUILTIN["builtin"],),
    "cascade": (Language.ENGLISH, BUILTIN["builtin"]),
    "acting": (Language.ENGLISH, BUILTIN["builtin"]),
}
"""Each with the models that it needs, which are downloaded if they are missing."""
PAGE = ROOT / "docs/figures.md"


def table_of(part):
    """A part either yields figures or prints a table of its own."""
    module = import_module(f"tests.benchmarks.{part}")
    if hasattr(module, "figures"):
        return "\n".join(["| What | Measured | Target |", "|---|---|---|", *map(str, module.figures())])
    with redirect_stdout(io.StringIO()) as printed:
        module.main()
    return printed.getvalue().strip()


def place_of(part):
    return re.compile(rf"(?<=<!-- {part} -->\n).*?(?=<!-- end -->)", re.DOTALL)


def install(needs):
    store = store_in(home())
    for need in needs:
        if missing(need, store) if isinstance(need, Language) else not need.is_in(store):
            install_models(need, store, None)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--write", action="store_true", help=f"also put each table in {PAGE.name}")
    given = parser.parse_args()
    parts = given.parts or list(PARTS)
    if unknown := set(parts) - PARTS.keys():
        parser.error(f"There is no part {', '.join(unknown)}.")
    if "generation" in parts and not shutil.which("llama-server"):
        parser.error("The generation part needs llama.cpp's llama-server on the PATH.")
    for part in parts:
        install(PARTS[part])
        # A process of its own, so that no part finds another's caches warm.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            table = process.submit(table_of, part).result()
        print(f"## {part}\n\n{table}\n", flush=True)
        if given.write:
            before, after = place_of(part).split(PAGE.read_text(encoding="utf-8"), maxsplit=1)
            PAGE.write_text(f"{before}{table}\n{after}", encoding="utf-8")
