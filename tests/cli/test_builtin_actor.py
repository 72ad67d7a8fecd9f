"""A chat model on this computer as `--actor`, `--judge` or `--reader`."""

import shutil

import pytest

from studio.backends.local.catalog import BUILTIN
from tests import tiny_llama
from tests.fake_server import FakeServer

SMALL = "builtin-small"


def test_it_is_not_fetched_unasked(run, root, tiny_builtin, hub):
    ran = run("play", root, "--plan", "sack", "--actor", SMALL, models="cached")
    assert (ran.code, ran.out, hub.asked) == (1, "", [])
    assert "--models download (20 MB" in ran.err


def test_once_fetched_it_plays_every_turn(run, root, tiny_builtin, hub):
    ran = run("play", root, "--plan", "sack", "--json", "--actor", SMALL, models="download")
    assert [row["attempts"][0]["origin"] for row in ran.rows] == ["model", "model"]
    assert {call["model"] for row in ran.rows for call in row["cost"]["calls"]} == {BUILTIN[SMALL].title}


@pytest.mark.parametrize(
    ("flag", "name", "cause"),
    [
        ("--judge", SMALL, "too small to judge"),
        *(("--reader", name, "worse than the text models") for name in BUILTIN),
    ],
)
def test_roles_that_it_would_do_badly_are_refused(run, root, flag, name, cause):
    ran = run("play", root, "--plan", "sack", flag, name)
    assert (ran.code, cause in ran.err) == (2, True)


@pytest.mark.parametrize(("counts", "figure"), [((None, None), "not measured"), ((7, 9), "7 of 9 pairs")])
def test_as_the_judge_it_comes_from_a_folder_with_its_figure(
    run, root, tiny_builtin, published, monkeypatch, counts, figure
):
    monkeypatch.setitem(
        BUILTIN, "builtin", BUILTIN["builtin"]._replace(pairs_right=counts[0], pairs=counts[1])
    )
    ran = run("simulate", root, "--dry-run", "--judge", "builtin", "--models-from", published)
    assert ran.code == 0
    assert f"it ranks the good reply of a labelled pair above the poor one: {figure}.\n" in ran.err


def test_a_file_on_disk_acts_and_reads(run, root, tiny_gguf, monkeypatch):
    monkeypatch.chdir(tiny_gguf.parent)
    ran = run("play", root, "--plan", "sack", "--json", "--actor", "tiny.gguf", "--reader", tiny_gguf)
    assert {call["model"] for row in ran.rows for call in row["cost"]["calls"]} == {"tiny"}
    assert ran.rows[0]["attempts"][0]["origin"] == "model"


def test_a_file_on_the_hub_is_fetched_only_when_asked(run, root, tiny_gguf, hub):
    (hub.folder / "repo").mkdir()
    shutil.copy(tiny_gguf, hub.folder / "repo")
    command = ("simulate", root, "--dry-run", "--actor", "owner/repo/tiny.gguf")
    ran = run(*command)
    assert (ran.code, "--models download" in ran.err, hub.asked) == (1, True, [])
    assert "from huggingface.co (1 MB)" in run(*command, "--models", "download").err
    assert run(*command).code == 0


def test_a_foreign_or_missing_file_is_refused_before_any_turn(run, root, tmp_path):
    tiny_llama.write_header(tmp_path / "bert.gguf", "bert")
    for name, cause in (("bert", "is an embedding model"), ("gone", "does not exist")):
        ran = run("play", root, "--plan", "sack", "--judge", tmp_path / f"{name}.gguf")
        assert (ran.code, ran.out, cause in ran.err) == (1, "", True)


def test_with_a_server_a_files_name_is_that_servers_model(run, root):
    with FakeServer() as server:
        server.say("No.")
        run("play", root, "--plan", "sack", "--base-url", server.url, "--actor", "a/b/c.gguf")
    assert server.requests[0]["model"] == "a/b/c.gguf"


def test_a_korean_case_is_refused_before_anything_is_fetched(run, root, hub):
    (case,) = root.glob("cases/*/case.yaml")
    case.write_text(f"language: ko\n{case.read_text(encoding='utf-8')}", encoding="utf-8")
    ran = run("play", root, "--plan", "sack", "--actor", SMALL, models="download")
    assert (ran.code, "only English" in ran.err, hub.asked) == (2, True, [])
