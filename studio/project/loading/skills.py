"""Gather the skills of a project, with the shipped ones filling in whatever is missing."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, lru_cache, partial
from typing import Any, TypeVar

from studio.project.kinds import SETTINGS, SHIPPED, FileKind, is_shipped, is_superseded, kind_of
from studio.project.loading.project_file import ParsedFile, ProjectFile
from studio.project.storage.shipped import shipped_skills
from studio.schema.archetypes import Archetype, ArchetypeVoice
from studio.schema.content import Skills, archetype_key
from studio.schema.crowd_profiles import CrowdProfile
from studio.schema.layers import Emotion, LayerFile, Memory, Tactic
from studio.schema.question_sets import QuestionSet
from studio.schema.records import Document, canonical_key
from studio.schema.terms import Language, QuestionType, State
from studio.schema.text import to_nfc
from studio.schema.tuning import QuestionTypes, Tuning, Wording
from studio.schema.validator import Validator

_Document = TypeVar("_Document", bound=Document)
_Layer = TypeVar("_Layer", bound=LayerFile)


class DocumentIndex(Mapping[str, _Document]):
    """Documents by their files' stems, read on first use. A later file shadows an earlier, unless broken."""

    def __init__(
        self,
        files: Sequence[ProjectFile],
        schema: type[_Document],
        language: Language,
        over: Mapping[str, _Document] | None = None,
    ) -> None:
        """`over` supplies the names that these files do not. Of thousands, most may never be needed."""
        self._schema = schema
        self._language = language
        self._over: Mapping[str, _Document] = {} if over is None else over
        self._files: dict[str, list[ProjectFile]] = {}
        for name, file in self._entries(files):
            self._files.setdefault(name, []).append(file)

    def __getitem__(self, name: str) -> _Document:
        return next(self._documents(reversed(self._files.get(name, ()))), None) or self._over[name]

    def __iter__(self) -> Iterator[str]:
        return (name for name in dict.fromkeys((*self._over, *self._files)) if name in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _entries(self, files: Sequence[ProjectFile]) -> list[tuple[str, ProjectFile]]:
        return [(file.stem, file) for file in sorted(files, key=lambda file: file.stem)]

    def _documents(self, files: Iterable[ProjectFile]) -> Iterator[_Document]:
        parsed = (file.parsed(self._language).document for file in files)
        return (document for document in parsed if isinstance(document, self._schema))


class LayerIndex(DocumentIndex[_Layer]):
    """Emotions, tactics or memories, by their own names as well as by their files' stems."""

    def _entries(self, files: Sequence[ProjectFile]) -> list[tuple[str, ProjectFile]]:
        return [(file.stem, file) for file in files] + [(self._name(file), file) for file in files]

    def _name(self, file: ProjectFile) -> str:
        if file.stated_name:
            return to_nfc(file.stated_name.strip())
        return next((str(layer.name) for layer in self._documents([file])), file.stem)


class QuestionSetIndex(DocumentIndex[QuestionSet]):
    """Question sets, each of which inherits the reactions that it lacks from the one that it shadows.

    An empty list is not lacking, so it turns that reaction off.
    """

    def __getitem__(self, name: str) -> QuestionSet:
        versions = list(self._documents(self._files[name]))
        if not versions:
            raise KeyError(name)
        reactions = {occasion: lines for each in versions for occasion, lines in each.reactions.items()}
        return versions[-1].model_copy(update={"reactions": reactions})


# The rules need these, so an emotion takes those that it lacks from the one that it replaces.
_INHERITED = (
    "suspicion_range",
    "word_count",
    "detail_level",
    "new_info_probability",
    "speech_levels",
    "rising",
    "falling",
    "reactions",
)


@cache
def shipped_files() -> tuple[ProjectFile, ...]:
    """The shipped skills. Their folders give their kinds, so one that a project copied is never parsed."""
    return tuple(ProjectFile(name, text, kind_of(name, None)) for name, text in shipped_skills().items())


def parse_file(file: ProjectFile, language: Language) -> ParsedFile:
    """Validate a file, laying a settings file over the shipped one."""
    if file.kind in SETTINGS and not is_shipped(file.name):
        return file.parsed(language, next(base for base in shipped_files() if base.kind is file.kind))
    return file.parsed(language)


def documents(files: Iterable[ProjectFile], schema: type[_Document], language: Language) -> list[_Document]:
    return [found for file in files if isinstance(found := parse_file(file, language).document, schema)]


def state_of(emotion: Emotion) -> State | None:
    """The state that an emotion file defines for everyone. A variant defines none."""
    with suppress(ValueError):
        return State(emotion.name)
    return None


def load_skills(
    own: Sequence[ProjectFile],
    shipped: Sequence[ProjectFile],
    language: Language,
    of_case: Sequence[ProjectFile] = (),
) -> Skills:
    """Combine the skills. A case's own shadow the project's, which shadow the shipped ones.

    An emotion variant inherits from the emotion of its state.
    """
    base = by_kind(file for file in shipped if not _is_copied(file, own))
    ours, local = by_kind(own), by_kind(of_case)

    def files(kind: FileKind) -> list[ProjectFile]:
        return [*base[kind], *ours[kind], *local[kind]]

    def named(kind: FileKind, schema: type[_Layer]) -> Mapping[str, _Layer]:
        shared = _layer_index(tuple(ours[kind]), tuple(base[kind]), schema, language)
        return LayerIndex(local[kind], schema, language, over=shared) if local[kind] else shared

    emotions: dict[State, Emotion] = {}
    for emotion in documents(files(FileKind.EMOTION), Emotion, language):
        if state := state_of(emotion):
            emotions[state] = _with_inherited(emotion, emotions.get(state))
    archetypes = _with_voices(
        _archetypes([*base[FileKind.ARCHETYPE], *_in_shadowing_order(ours[FileKind.ARCHETYPE])], language),
        documents([*base[FileKind.VOICE], *ours[FileKind.VOICE]], ArchetypeVoice, language),
    )
    shadowing = _archetypes(_in_shadowing_order(local[FileKind.ARCHETYPE]), language)
    archetypes = {key: shadowing.get(archetype_key(one.stem), one) for key, one in archetypes.items()}
    return Skills(
        archetypes=_with_voices(
            archetypes | shadowing, documents(local[FileKind.VOICE], ArchetypeVoice, language)
        ),
        emotions=emotions,
        variants={
            name: _with_inherited(emotion, emotions[emotion.state])
            for name, emotion in named(FileKind.EMOTION, Emotion).items()
            if emotion.state and not state_of(emotion)
        },
        tactics=named(FileKind.TACTIC, Tactic),
        memories=named(FileKind.MEMORY, Memory),
        tuning=documents(files(FileKind.TUNING), Tuning, language)[-1],
        validator=documents(files(FileKind.VALIDATOR), Validator, language)[-1],
        judge_prompt=files(FileKind.JUDGE_PROMPT)[-1].prose(),
        wording=documents(files(FileKind.WORDING), Wording, language)[-1],
        # Examples add up, so a case could not otherwise do without one of the project's.
        questions=_examples_when_needed(
            tuple(local[FileKind.QUESTIONS] or files(FileKind.QUESTIONS)), language
        ),
        question_sets=QuestionSetIndex(files(FileKind.QUESTION_SET), QuestionSet, language),
        profiles=named(FileKind.PROFILE, CrowdProfile),
    )


def _in_shadowing_order(archetypes: Sequence[ProjectFile]) -> list[ProjectFile]:
    """Sort archetypes so that those that shadow come last. A base file wins over its original."""
    return sorted(archetypes, key=lambda file: (not is_superseded(file.name), file.stem.endswith("-base")))


@lru_cache(maxsize=16)  # Most edits leave a kind's files as they were, and there may be thousands.
def _layer_index(
    own: tuple[ProjectFile, ...],
    shipped: tuple[ProjectFile, ...],
    schema: type[LayerFile],
    language: Language,
) -> Mapping[str, Any]:
    return LayerIndex(own, schema, language, over=LayerIndex(shipped, schema, language))


@lru_cache(maxsize=4)  # The same one after an edit elsewhere, so that questions need not be sorted again.
def _examples_when_needed(
    files: tuple[ProjectFile, ...], language: Language
) -> Callable[[], dict[QuestionType, list[str]]]:
    return partial(_examples, files, language)


@lru_cache(maxsize=4)
def _examples(files: tuple[ProjectFile, ...], language: Language) -> dict[QuestionType, list[str]]:
    """The example lines of each question type. Where two files list a line, the later decides its type."""
    found = documents(files, QuestionTypes, language)
    kinds = {str(line): kind for file in found for kind, lines in file.examples.items() for line in lines}
    return {kind: [line for line in kinds if kinds[line] is kind] for kind in QuestionType}


def _is_copied(shipped: ProjectFile, own: Sequence[ProjectFile]) -> bool:
    """Whether the project has an unchanged copy of a shipped file. `own` must be sorted by name."""
    name = shipped.name.removeprefix(SHIPPED)
    place = bisect_left(own, name, key=lambda file: file.name)
    return any(file.name == name and file.text == shipped.text for file in own[place : place + 1])


def by_kind(files: Iterable[ProjectFile]) -> dict[FileKind | None, list[ProjectFile]]:
    grouped = defaultdict(list)
    for file in files:
        grouped[file.kind].append(file)
    return grouped


def _with_voices(archetypes: dict[str, Archetype], voices: Sequence[ArchetypeVoice]) -> dict[str, Archetype]:
    voiced: dict[str, Archetype] = {}
    for voice in voices:
        if base := archetypes.get(archetype_key(voice.archetype)):
            base = voiced.get(base.file, base)
            added = {
                "speech_patterns": base.speech_patterns | voice.speech_patterns,
                "few_shot_examples": base.few_shot_examples + voice.few_shot_examples,
            }
            voiced[base.file] = base.model_copy(update=added)
    return {name: voiced.get(archetype.file, archetype) for name, archetype in archetypes.items()}


def _with_inherited(emotion: Emotion, replaced: Emotion | None) -> Emotion:
    if replaced is None:
        return emotion
    missing = [key for key in _INHERITED if key not in emotion.sources and key in replaced.sources]
    inherited = {key: getattr(replaced, key) for key in missing}
    if emotion.reactions and replaced.reactions:
        own = {key: getattr(emotion.reactions, key) for key in emotion.reactions.sources}
        inherited["reactions"] = replaced.reactions.model_copy(update=own)
    sources = emotion.sources | {key: replaced.sources[key] for key in missing}
    return emotion.model_copy(update={**inherited, "sources": sources})


def _archetypes(files: Sequence[ProjectFile], language: Language) -> dict[str, Archetype]:
    found = [
        (f, archetype) for f in files if isinstance(archetype := parse_file(f, language).document, Archetype)
    ]
    by_stem = {archetype_key(file.stem): archetype for file, archetype in found}
    by_name: dict[str, Archetype] = {}
    for file, _ in found:
        # A shadowed file's names lead to the file that shadows it.
        by_name |= dict.fromkeys(map(archetype_key, archetype_names(file)), by_stem[archetype_key(file.stem)])
    own_stems = {key: archetype for key, archetype in by_stem.items() if not is_shipped(archetype.file)}
    return by_name | own_stems


@lru_cache(maxsize=64)
def archetype_names(file: ProjectFile) -> tuple[str, ...]:
    """An archetype's names in every language, whichever the case is in."""
    names = [file.stem]
    for key, node in zip(file.root.keys, file.root.children, strict=True) if file.root else ():
        if canonical_key(key.value) in ("name", "aliases"):
            for _, text in (node.original or node).walk_paths():
                names += (text.value, *text.value.split(","))
    return tuple(to_nfc(name.strip()) for name in names if name.strip())
