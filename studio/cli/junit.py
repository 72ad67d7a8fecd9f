"""The results of plans as JUnit XML, which CI services show as tests."""

import re
from collections.abc import Sequence
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from studio.playtest.plans.results import PlanResult

# XML 1.0 cannot hold these, even escaped.
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def junit_xml(results: Sequence[PlanResult], errors: Sequence[str], check_seconds: float) -> str:
    """A suite for each case. The project's `errors` fail the command, so they must fail the report too."""
    root = Element("testsuites", name="Sleuth Studio")
    for case, of_case in groupby(results, key=lambda result: result.case):
        suite = SubElement(root, "testsuite", name=case)
        for result in of_case:
            test = SubElement(suite, "testcase", classname=case, name=result.name, file=result.file)
            test.set("time", f"{result.seconds:.3f}")
            _fail(test, [str(failure) for failure in result.failures])
    if errors:
        suite = SubElement(root, "testsuite", name="project")
        test = SubElement(
            suite, "testcase", classname="project", name="has no errors", time=f"{check_seconds:.3f}"
        )
        _fail(test, errors)
    for group in (root, *root):
        for total, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
            group.set(total, str(len(group.findall(f".//{tag}"))))
        seconds = sum(float(test.attrib["time"]) for test in group.iter("testcase"))
        group.set("time", f"{seconds:.3f}")
    indent(root)
    return _FORBIDDEN.sub("\ufffd", f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n')


def _fail(test: Element, messages: Sequence[str]) -> None:
    if messages:
        SubElement(test, "failure", message=messages[0]).text = "\n".join(messages)
