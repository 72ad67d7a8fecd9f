"""One file of a project, read from its text as far as possible, with its errors worded for a writer."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from studio.project.kinds import JUDGE_PROMPT_NAME, SCHEMAS, FileKind, case_of, is_case_skill, kind_of
from studio.project.loading.yaml_values import overlaid, values
from studio.project.yaml_text.tree import BOM, Form, Node, YamlError, parse
from studio.schema.layers import LayerFile
from studio.schema.phrasing import from_id
from studio.schema.problems import Problem, did_you_mean, error, warning
from studio.schema.records import FORMAT, Document, RepeatedKey, canonical_key, file_stem, unknown_key
from studio.schema.reference_types import ReferenceKind
from studio.schema.shapes import references
from studio.schema.terms import Language
from studio.schema.text import Source, Text, to_nfc
from studio.schema.tuning import Wording

# A file with no Korean key reads the same in every language, so it is read once.
_LANGUAGE_KEY = re.compile(r"ko[\"']?\s*:")

_PASTED = (
    (re.compile("^```"), "The ``` lines belong to Markdown, not to YAML. Remove them."),
    (
        re.compile(r"^ *(?:- )?(?:[\w-]+:|-)?[\u00a0\u3000]"),
        "This line holds a no-break or wide space, as pasted text often does. Type an ordinary one.",
    ),
)


@dataclass(frozen=True)
class ParsedFile:
    """A file in one language. There is no document if it has errors."""

    document: Document | None
    problems: tuple[Problem, ...]

    @cached_property
    def references(self) -> tuple[tuple[ReferenceKind, Text], ...]:
        """Kept, since every file's are checked again after each edit."""
        return tuple(references(self.document)) if self.document else ()


class ProjectFile:
    """A file's name and text. Its tree and its document are parsed when first needed."""

    def __init__(self, name: str, text: str, kind: FileKind | None = None) -> None:
        self.name = name
        self.text = text
        self.case = case_of(name)
        self.has_languages = _LANGUAGE_KEY.search(text) is not None
        self._given_kind = kind
        self._by_language: dict[Language, ParsedFile] = {}

    @property
    def root(self) -> Node | None:
        return self._tree_or_problem[0]

    @cached_property
    def kind(self) -> FileKind | None:
        # A case's file is known by its place, so it is not parsed until it is needed.
        by_place = self.case and not is_case_skill(self.name)
        return self._given_kind or kind_of(self.name, None if by_place else self.root)

    @cached_property
    def problem(self) -> Problem | None:
        """The problem that keeps the whole file from being read, if there is one."""
        return None if self.kind is FileKind.JUDGE_PROMPT else self._tree_or_problem[1] or self._unusable()

    @cached_property
    def _tree_or_problem(self) -> tuple[Node | None, Problem | None]:
        try:
            return None if self.name.endswith(JUDGE_PROMPT_NAME) else parse(self.text), None
        except YamlError as exc:
            return None, _syntax_problem(exc, self.name, self.text)

    @cached_property
    def stem(self) -> str:
        return file_stem(self.name)

    @property
    def is_newer(self) -> bool:
        return self.problem is not None and self.problem.code == "newer-format"

    @property
    def is_empty(self) -> bool:
        """Whether it holds nothing, or only comments, and so counts as no file."""
        return self.problem is not None and self.problem.code == "empty-file"

    @cached_property
    def stated_name(self) -> str:
        """Its `name` as written, which is known even if the file has errors."""
        name = self.root.child("name") if self.root else None
        return name.value if name else ""

    @cached_property
    def title(self) -> str:
        """What a writer knows it by: its name or title as written, or else its file's name as words."""
        is_named = self.kind in (FileKind.SUSPECT, FileKind.ARCHETYPE)
        node = self.root.child("name" if is_named else "title") if self.root else None
        written = (node.children[0] if node.children else node).value if node else ""
        return to_nfc(" ".join(written.split())) or from_id(
            self.case or "" if self.kind is FileKind.CASE else self.stem
        )

    def prose(self) -> Text:
        return Text.at(self.text.removeprefix(BOM).strip(), Source(self.name))

    def values(self, language: Language) -> Any:
        return values(self.root, self.name, language) if self.root else {}

    def parsed(self, language: Language, over: "ProjectFile | None" = None) -> ParsedFile:
        """Validate it in one language. `over` is the shipped file that fills in a settings file's keys."""
        if not self.has_languages and over is None:
            language = Language.ENGLISH
        if language not in self._by_language:
            self._by_language[language] = self._read(language, over)
        return self._by_language[language]

    def _unusable(self) -> Problem | None:
        start = Source(self.name)
        if self.root is None:
            return warning("empty-file", start, "The file is empty. Fill it in, or delete it.")
        if self.root.form is not Form.MAPPING:
            return error("wrong-value", start, "Expected keys and values, such as “name: …”.")
        version = self.root.child("format")
        if version and version.value.replace(".", "", 1).isdecimal() and float(version.value) > FORMAT:
            message = f"Format {version.value} is newer than this program's {FORMAT}. Update Sleuth Studio."
            return error("newer-format", Source(self.name, version.line, ("format",)), message)
        if self.kind is None:
            return warning("unknown-kind", start, f"This file is not used. {self._why_unused()}")
        return None

    def _why_unused(self) -> str:
        if not self.name.startswith("cases/"):
            return "Its kind is unclear: add a “type”, such as emotion."
        if not self.case:
            return "Each case needs a folder of its own, as in cases/my-case/case.yaml."
        return "Move it to suspects, memories, plans or scenes."

    def _read(self, language: Language, over: "ProjectFile | None") -> ParsedFile:
        if self.problem or self.kind not in SCHEMAS:
            return ParsedFile(None, (self.problem,) if self.problem else ())
        data = overlaid(over.values(language), self.values(language)) if over else self.values(language)
        problems: list[Problem] = []
        try:
            document = SCHEMAS[self.kind].model_validate(data or {}, context=problems)
        except ValidationError as exc:
            return ParsedFile(None, (*problems, *schema_problems(exc, data, self.name)))
        document.sources[""] = Source(self.name)
        if isinstance(document, Wording) and over:
            problems += _unknown_lines(document, over.values(language)["lines"])
        if isinstance(document, LayerFile) and not document.name:
            document = document.model_copy(update={"name": Text.at(self.stem, Source(self.name))})
        return ParsedFile(document, tuple(problems))


def _syntax_problem(exc: YamlError, name: str, text: str) -> Problem:
    """Locate a syntax error. The parser cannot name those of pasted text, and is often a line late."""
    if exc.code == "yaml-syntax":
        lines = text.removeprefix(BOM).split("\n")
        for number in (exc.line, exc.line - 1):
            for pattern, message in _PASTED:
                if 0 < number <= len(lines) and pattern.search(lines[number - 1]):
                    return error(exc.code, Source(name, number), message)
    return error(exc.code, Source(name, exc.line), str(exc))


def _unknown_lines(wording: Wording, known: Collection[str]) -> list[Problem]:
    return [unknown_key(key, key.source, known) for key in wording.lines if key not in known]


_EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "true or false",
    "dict": "keys and values",
    "model": "keys and values",
}
_LIMITS = {"ge": "at least", "gt": "more than", "le": "at most"}


def schema_problems(exc: ValidationError, data: Any, file: str) -> list[Problem]:
    return [_problem(details, data, file) for details in exc.errors(include_url=False)]


def _problem(details: ErrorDetails, data: Any, file: str) -> Problem:
    source, key = _locate(data, details["loc"], Source(file))
    if details["type"] == "missing":
        return error("missing-key", source, f"“{details['loc'][-1]}” is missing.")
    if isinstance(cause := details.get("ctx", {}).get("error"), RepeatedKey):
        return error("duplicate-key", cause.source, f"{cause}.")
    message = _cause(details)
    if details["loc"][-1:] == ("[key]",):
        source, key = getattr(details["input"], "source", source), ""
    return error("wrong-value", source, f"{key}: {message}" if key else message[0].upper() + message[1:])


def _cause(details: ErrorDetails) -> str:
    kind, context, found = details["type"], details.get("ctx", {}), details["input"]
    if kind == "value_error":
        return f"{context['error']}."
    choices = re.findall(r"'([^']+)'", context.get("expected", ""))
    limits = [f"{words} {context[limit]:g}" for limit, words in _LIMITS.items() if limit in context]
    expected = (
        _EXPECTED.get(kind.split("_")[0])
        or (choices and f"{', '.join(choices[:-1])} or {choices[-1]}")
        or next(iter(limits), "another kind of value")
    )
    if not isinstance(found, str):
        return f"expected {expected}, not {'a list' if isinstance(found, list) else 'keys and values'}."
    hint = did_you_mean(found, choices) if len(choices) > 2 else ""
    return f"expected {expected}, not “{' '.join(found[:60].split())}”.{hint}"


def _locate(data: Any, location: tuple[int | str, ...], source: Source) -> tuple[Source, str]:
    """The source and key of pydantic's location, as far as the file has it. Shorthands add steps it lacks."""
    name = ""
    for step in location:
        if isinstance(data, dict) and step == 0:
            continue  # One block may stand for a list of one.
        if isinstance(data, dict):
            key = next((key for key in data if step in (key, canonical_key(key))), None)
            if key is None:
                break
            data, source, name = data[key], key.source, key
        elif isinstance(data, list) and step in ("min", "max") and len(data) == 2:
            data = data[step == "max"]
        elif isinstance(data, list) and isinstance(step, int):
            data = data[step]
            if isinstance(data, dict) and data:
                first = next(iter(data)).source
                source = first._replace(path=first.path[:-1])
        if isinstance(data, Text):
            source = data.source
    return source, name
