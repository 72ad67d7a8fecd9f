"""The manual's examples run, its links and its index hold, and its generated page is current."""

import re
from pathlib import Path

import pytest

from docs import write_fields
from studio.analysis.checks import review
from studio.project.kinds import SCHEMAS, SETTINGS, FileKind
from studio.project.loading.project import Project
from studio.project.storage.shipped import manual_pages
from studio.schema.records import Document
from studio.schema.shapes import field_shapes
from tests.benchmarks import running
from tests.builders import ROOT, played

EXAMPLE = re.compile(r"```yaml\n# (\S+)(?: \((\w+)\))?\n(.*?)```", re.DOTALL)
BASE, *SECTIONS = (ROOT / "tests/problem_examples.md").read_text(encoding="utf-8").split("\n### ")
EXAMPLES = {section.split("`")[1]: section for section in SECTIONS}
ERRORS = list(EXAMPLES)[: list(EXAMPLES).index("unknown-key")]


def project_from(root: Path, markdown: str) -> Project:
    for name, encoding, text in EXAMPLE.findall(markdown):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding=encoding or "utf-8")
    return Project.open(root)


@pytest.mark.parametrize("code", EXAMPLES)
def test_each_example_provokes_its_problem_and_no_other(code, tmp_path):
    found = {(p.code, p.is_error) for p in review(project_from(tmp_path, BASE + EXAMPLES[code]))}
    also = {("no-killer", False)} if code == "no-case-file" else set()
    assert found - also == {(code, code in ERRORS)}


def test_the_project_under_the_examples_has_no_problem(tmp_path):
    assert review(project_from(tmp_path, BASE)) == []


def test_every_code_has_an_example():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "studio").rglob("*.py"))
    codes = set(re.findall(r'\b(?:error|warning|YamlError)\(\s*"([a-z-]+)",', source))
    # Only playing a plan can fail an expectation.
    assert codes - {"failed-expectation"} == set(EXAMPLES)


def test_the_page_of_problems_lists_each_code_under_its_severity():
    errors, warnings = (
        {code for item in re.findall(r"^- (.*?):", part, re.MULTILINE) for code in item.split("`")[1::2]}
        for part in (ROOT / "docs/problems.md").read_text(encoding="utf-8").split("## Warnings")
    )
    assert (errors, warnings) == (set(ERRORS), set(EXAMPLES) - set(ERRORS))


def test_the_case_in_the_page_on_files_is_whole_and_its_plan_passes(tmp_path):
    project = project_from(tmp_path, (ROOT / "docs/files.md").read_text(encoding="utf-8"))
    content = project.content("orchard")
    steps = played(content, content.plans["proof"])
    assert review(project) == []
    assert [step.failures for step in steps] == [(), (), ()]


def test_the_scene_in_the_page_on_crowds_has_no_problem(tmp_path):
    project = project_from(tmp_path, BASE + (ROOT / "docs/crowd.md").read_text(encoding="utf-8"))
    assert (review(project), list(project.content("mill").scenes)) == ([], ["fair"])


def test_the_page_of_fields_is_current():
    assert write_fields.PAGE.read_text(encoding="utf-8") == write_fields.page()


def keys_within(record, seen=()):
    for key, shape in field_shapes(record).items():
        yield key
        while shape.item:
            shape = shape.item
        if shape.record and shape.record not in seen:
            yield from keys_within(shape.record, (*seen, shape.record))


@pytest.mark.parametrize("kind", SCHEMAS)
def test_every_key_is_on_the_page_of_fields_or_in_the_shipped_file_that_it_points_to(kind):
    keys, text = set(keys_within(SCHEMAS[kind])), write_fields.page()
    if kind in (*SETTINGS, FileKind.QUESTIONS):
        (file,) = (ROOT / "skills").rglob(f"{kind}*.yaml")
        keys, text = keys - set(field_shapes(Document)), file.read_text(encoding="utf-8")
    assert [key for key in keys if not re.search(rf"`{key}`|\b{key}:", text)] == []


def test_the_keys_that_are_only_named_exist():
    for record, keys in write_fields.ONLY_NAMED.items():
        assert set(keys.split()) <= set(field_shapes(record))


@pytest.mark.parametrize("part", running.PARTS)
def test_the_page_of_figures_has_each_benchmarks_table(part):
    (table,) = running.place_of(part).findall(running.PAGE.read_text(encoding="utf-8"))
    assert table.count("\n|") > 1


def prose_of(page: Path) -> str:
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def leads_somewhere(page: Path, link: str) -> bool:
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    if not (anchor and target.exists()):
        return target.exists()
    headings = re.findall(r"^#+ (.*)", prose_of(target), re.MULTILINE)
    return anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_every_link_finds_its_file_and_its_heading():
    pages = [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]
    links = [(page, link) for page in pages for link in re.findall(r"\]\(([^):]+)\)", prose_of(page))]
    assert len(links) > 10
    assert [(page.name, link) for page, link in links if not leads_somewhere(page, link)] == []


def test_the_index_lists_every_page_once():
    listed = [path.name for pages in manual_pages().values() for path in pages]
    assert sorted([*listed, "README.md"]) == sorted(path.name for path in (ROOT / "docs").glob("*.md"))
