"""`--models` and `--models-from`."""

import json
from argparse import Namespace

import pytest

from studio.backends.local.catalog import missing
from studio.cli.models import open_factory, prepare_text_models
from studio.schema.terms import Language


def flags(models="cached"):
    return Namespace(models=models, models_from=None)


@pytest.mark.parametrize("command", [["test"], ["play", "--plan", "sack"]])
def test_by_default_one_notice_gives_the_size_and_nothing_is_fetched(run, root, hub, command):
    ran = run(*command, root, "--json", models=None)
    (notice,) = ran.err.splitlines()
    assert "The English text models are not installed" in notice and "--models download (40 MB" in notice
    assert (ran.code, hub.asked) == (0, [])
    assert ran.out == run(*command, root, "--json", "--models", "off").out


def test_one_notice_covers_every_language(published, capsys):
    prepare_text_models(flags(), [Language.KOREAN, Language.ENGLISH, Language.KOREAN])
    (notice,) = capsys.readouterr().err.splitlines()
    assert "English and Korean" in notice and "80 MB" in notice


def test_a_download_reports_on_standard_error_and_happens_once(run, root, hub, store):
    ran = run("test", root, "--json", "--models", "download")
    assert [result["plan"] for result in json.loads(ran.out)["plans"]] == ["sack"]
    assert "Downloading: 0 of 40 MB" in ran.err and f"Installed in {store}." in ran.err
    assert missing(Language.ENGLISH, store) == []
    hub.asked.clear()
    assert english_models(flags("download"))
    assert hub.asked == []


def test_a_folder_is_used_in_place_of_the_hub_and_off_leaves_it_unused(run, root, hub, capsys):
    ran = run("play", root, "--plan", "sack", "--json", "--models", "download", "--models-from", hub.folder)
    assert (len(ran.rows), hub.asked) == (2, [])
    assert english_models(flags())
    assert english_models(flags("off")) is None
    assert capsys.readouterr().err == ""


def test_a_failed_install_plays_nothing(run, root):
    ran = run("test", root, "--json", "--models-from", root, models=None)
    assert (ran.code, ran.out) == (1, "")
    assert f"were not installed. {root} has no subfolder all-MiniLM-L6-v2" in ran.err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--models-from", "no such folder"], "is not a folder"),
        (["--models-from", ".", "--models", "off"], "cannot go with --models off"),
        (["--models", "download", "--plan", "sock"], "sock"),
        (["--models", "download", "--actor", "nobody"], "nobody"),
    ],
)
def test_wrong_usage_is_reported_before_anything_is_fetched(run, root, hub, words, message):
    ran = run("play", root, *words, models=None)
    assert (ran.code, hub.asked) == (2, [])
    assert message in ran.err


def english_models(arguments):
    prepare_text_models(arguments, [Language.ENGLISH])
    with open_factory(arguments) as factory:
        return factory.text_models(Language.ENGLISH)
