"""`test --junit` writes a report that a CI service can read."""

from itertools import count
from types import SimpleNamespace
from xml.etree import ElementTree

from tests.project import small_case


def report(run, root, tmp_path):
    code = run("test", root, "--junit", tmp_path / "reports/plans.xml").code
    return code, ElementTree.parse(tmp_path / "reports/plans.xml").getroot()


def test_each_plan_is_a_test_and_a_failure_keeps_its_words(run, tmp_path):
    steps = 'suspect: ada\nsteps:\n  - {ask: Hm, reply: "<a> & \\e 칼", expect: {says: [loft]}}\n'
    root = small_case.write(tmp_path / "project")
    (root / "cases/mill/plans").mkdir(exist_ok=True)
    for old in (root / "cases/mill/plans").iterdir():
        old.unlink()
    (root / "cases/mill/plans/bad.yaml").write_text(steps, encoding="utf-8")
    (root / "cases/mill/plans/good.yaml").write_text("suspect: ada\nsteps: [Hm]\n")
    code, suites = report(run, root, tmp_path)
    assert (code, suites.get("tests"), suites.get("failures")) == (1, "2", "1")
    bad, good = suites.iter("testcase")
    assert (bad.get("classname"), bad.get("name"), list(good)) == ("mill", "bad", [])
    assert bad.find("failure").text.startswith("cases/mill/plans/bad.yaml:3: Turn 1 with ada")
    assert "<a> & \ufffd 칼" in bad.find("failure").get("message")


def test_errors_in_the_project_fail_the_report_as_they_do_the_command(run, root, tmp_path):
    assert report(run, root, tmp_path)[1].get("failures") == "0"
    (root / "cases/mill/memories").mkdir(exist_ok=True)
    (root / "cases/mill/memories/broken.yaml").write_text("[")
    code, suites = report(run, root, tmp_path)
    assert (code, suites.get("failures")) == (1, "1")
    assert "broken.yaml" in suites.find("testsuite[@name='project']/testcase/failure").text


def test_each_test_has_its_time_and_each_suite_the_sum(run, root, tmp_path, monkeypatch):
    for module in ("studio.playtest.plans.results", "studio.cli.commands.test"):
        monkeypatch.setattr(f"{module}.time", SimpleNamespace(perf_counter=count(step=1.25).__next__))
    plans = {"cases/mill/plans/broken.yaml": "[", "cases/mill/plans/short.yaml": "suspect: ada\nsteps: [Hm]"}
    suites = report(run, small_case.write(root, plans), tmp_path)[1]
    assert [test.get("time") for test in suites.iter("testcase")] == ["1.250", "1.250", "0.000", "1.250"]
    assert [group.get("time") for group in (suites, *suites)] == ["3.750", "2.500", "1.250"]
