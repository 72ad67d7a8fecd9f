"""A batch's own file, and its exports."""

import base64
import csv
import json
import re
import shutil
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pytest

from studio.lab.batches.spec import QuestionSource
from studio.lab.batches.store import FORMAT, SavedBatch, batches_of
from studio.lab.reports.exports import export, results_record
from studio.lab.reports.pages import ReportPages
from studio.lab.reports.results import results_of
from studio.project.storage.shipped import colour_tables
from studio.schema.ports import ModelError
from studio.schema.problems import StudioError
from tests.builders import ScriptedActor, ScriptedJudge, memory, speech
from tests.lab.batches import NO_RETRIES, ROOT, TWO_QUESTIONS, asking, finished, side

MARKUP = '<blink x="1">"밀" &amp; </section><img src="pic.png">'
FORMULA = '=SUM(1,2) "so"\nshe said'
TAGS = {"html", "head", "meta", "title", "style", "body", "section", "h1", "h3", "p", "b", "a", "br", "span"}


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = set(), [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data

    def values(self, wanted):
        return [value for name, value in self.attributes if name == wanted]


def marked_up(*replies):
    """Markup in everything that a writer, a model or a server can word."""
    actor, judge = ScriptedActor(*replies), ScriptedJudge((50,) * 4, ModelError(MARKUP), reason=MARKUP)
    actor.label = judge.label = MARKUP
    memories = {"wheel": {"name": MARKUP, **memory("blink")}}
    keys = {"name": MARKUP, "case": {"title": MARKUP}, "memories": memories, "files": NO_RETRIES}
    return side(actor, judge, label=MARKUP, **keys)


def exported(results, path, only=None):
    export(results, path, only)
    return path


@pytest.mark.parametrize("kind", ["batch", "one dimension", "a/b", "saved", "sweep"])
def test_the_page_keeps_text_as_text_has_every_links_target_and_loads_nothing(kind, tmp_path):
    source = (
        QuestionSource.of_sweep(1)
        if kind == "sweep"
        else QuestionSource.of_list(MARKUP, asking(MARKUP, "So?").questions)
    )
    failing = [] if kind == "sweep" else [ModelError(MARKUP)]
    sides = [marked_up(*failing, speech(opening=f"Flour {MARKUP}"), MARKUP), marked_up(f"No. {MARKUP}")]
    results = finished(*sides[: 1 + (kind == "a/b")], source=source, runs=1 if kind == "sweep" else 3)
    if kind == "saved":
        results = results_of(finished(sides[1], source=source, runs=3).batch, results.batch)
    path = exported(results, tmp_path / "page.html", "natural" if kind == "one dimension" else None)
    page, sections = Page(path), Page(path).values("id")
    assert page.tags <= TAGS | {"small", "table", "tr", "td", "img"}
    assert page.text.count(MARKUP) > 5 and "pic.png" not in page.text.replace(MARKUP, "")
    assert len(set(sections)) == len(sections)
    assert set(page.values("href")) == {f"#{name}" for name in sections}
    assert not re.search(r"url\(|@import", page.text) and page.values("src")
    for address in page.values("src"):
        drawing = ElementTree.fromstring(base64.b64decode(address.removeprefix("data:image/svg+xml;base64,")))
        assert {shape.tag.split("}")[1] for shape in drawing} <= {
            "rect",
            "circle",
            "path",
            "polyline",
            "text",
        }


def test_the_windows_pages_link_to_each_sides_run_and_leave_qt_no_stray_spaces():
    results = finished(marked_up(f"Yes. {MARKUP}"), marked_up(f"No. {MARKUP}"))
    site = ReportPages(results, colour_tables()["dark"], links_to_runs=True)
    pages = [site.page(name) for name in site.names]
    assert set(re.findall(r'href="#(run-.*?)"', "".join(pages))) == {"run-a-1", "run-b-1"}
    a, b, gone = map(site.run_page, ("run-a-1", "run-b-1", "run-b-2"))
    assert "Yes. &lt;blink" in a and "No. &lt;blink" in b and "no longer in the batch" in gone
    assert not any(re.search(r"\n|</(p|h3|td|tr|table)> ", page) for page in (*pages, a, b, gone))


def test_the_table_has_a_row_a_turn_and_no_cell_that_would_run(tmp_path):
    sides = side(ScriptedActor(FORMULA), files=NO_RETRIES), side(ScriptedActor(), ScriptedJudge((90,) * 4))
    results = finished(*sides, source=asking("-어디?", "@here"))
    with exported(results, tmp_path / "turns.csv").open(encoding="utf-8-sig", newline="") as stream:
        rows = list(csv.DictReader(stream))
    assert [(row["side"], row["question"]) for row in rows] == [
        (letter, f"'{words}") for letter in "ab" for words in ("-어디?", "@here")
    ]
    assert rows[0]["reply"] == f"'{FORMULA}"
    assert [(row["judged_overall"], bool(row["estimated_overall"])) for row in rows[::2]] == [
        ("", True),
        ("90.0", False),
    ]


def test_a_run_that_failed_at_once_still_has_its_row(tmp_path):
    results = finished(side(ScriptedActor(ModelError("Down."))))
    text = exported(results, tmp_path / "turns.csv").read_text(encoding="utf-8-sig")
    (row,) = csv.DictReader(text.splitlines(), strict=True)
    assert (row["suspect"], row["question"], row["run_fault"]) == ("ada", "", "Down.")


def test_the_json_keeps_every_word_names_no_folder_and_opens_as_a_batch(tmp_path, studio_home):
    results = finished(side(ScriptedActor(FORMULA, f"{MARKUP}\u2028\ud83d"), files=NO_RETRIES), runs=2)
    text = exported(results, tmp_path / "all.json").read_text(encoding="utf-8")
    turns = json.loads(text)["interrogations"][0]["runs"][0]["turns"]
    assert [turn["reply"] for turn in turns] == [FORMULA, f"{MARKUP}\u2028?"]
    assert studio_home.name not in text
    assert list(SavedBatch.open(tmp_path / "all.json").job_results()) == list(results.batch.job_results())


def test_a_damaged_export_is_refused_and_not_read_in_part(tmp_path):
    path = exported(finished(side(), runs=2), tmp_path / "all.json")
    keys = json.loads(path.read_bytes())
    del keys["interrogations"][1]["runs"][0]["turns"][0]["score"]
    path.write_text(json.dumps(keys))
    with pytest.raises(StudioError, match=r"damaged at 1\.runs\.0\.turns\.0\.score"):
        SavedBatch.open(path)


def test_a_batch_of_format_1_opens(tmp_path):
    results = results_of(
        SavedBatch.open(Path(shutil.copy(Path(__file__).parent / "format-1.jsonl", tmp_path)))
    )
    record = results_record(results)
    assert {str(source.kind) for source in results.header.spec.sources} == {
        "list",
        "plan",
        "detective",
        "sweep",
    }
    assert (record["finished"], record["runs"], record["failed_runs"]) == (True, 4, 0)
    assert (record["turns"], record["pass_rate"]) == (32, 0.03125)
    assert results.header.spec.sources[0] == TWO_QUESTIONS


def test_a_batch_is_written_with_the_keys_of_format_1():
    paths = Path(__file__).parent / "format-1.jsonl", finished(side()).batch.path
    old, new = (json.loads(path.read_bytes().splitlines()[0])["batch"] for path in paths)
    assert (list(new), list(new["recipe"])) == (list(old), list(old["recipe"]))


def test_a_newer_format_is_refused_and_left_as_it_is():
    path = finished(side()).batch.path
    newer = path.read_bytes().replace(b'"format": %d' % FORMAT, b'"format": %d' % (FORMAT + 1))
    path.write_bytes(newer)
    with pytest.raises(StudioError, match="newer than this program's"):
        SavedBatch.open(path)
    later = finished(side()).batch
    assert [batch.path for batch in batches_of(ROOT)] == [later.path]
    assert path.read_bytes() == newer
