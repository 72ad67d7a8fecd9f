"""Gather the skills of a project, with the shipped ones filling in whatever is missing."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from typing import TypeVar

from studio.project.files import ProjectFile, Reading
from studio.project.kinds import SETTINGS, Kind, is_shipped
from studio.project.storage import shipped_skills
from studio.schema.archetypes import Archetype, ArchetypeVoice
from studio.schema.content import Skills, archetype_key
from studio.schema.layers import Emotion, LayerFile, Memory, Tactic
from studio.schema.records import Document
from studio.schema.terms import Language, State
from studio.schema.tuning import QuestionCues, Tuning, Wording
from studio.schema.validator import Validator

_Document = TypeVar("_Document", bound=Document)
_Layer = TypeVar("_Layer", bound=LayerFile)

# The rules need these, so an emotion takes those that it lacks from the one that it replaces.
_INHERITED = (
    "suspicion_range",
    "word_count",
    "detail_level",
    "new_info_probability",
    "rising",
    "falling",
    "reactions",
)


@cache
def shipped_files() -> tuple[ProjectFile, ...]:
    return tuple(ProjectFile(name, text) for name, text in shipped_skills().items())


def read(file: ProjectFile, language: Language) -> Reading:
    if file.kind in SETTINGS and not is_shipped(file.name):
        return file.reading(language, next(base for base in shipped_files() if base.kind is file.kind))
    return file.reading(language)


def documents(files: Iterable[ProjectFile], schema: type[_Document], language: Language) -> list[_Document]:
    return [found for file in files if isinstance(found := read(file, language).document, schema)]


def by_name(layers: Sequence[_Layer]) -> dict[str, _Layer]:
    """Layers answer to their name and to their file's. Later ones shadow earlier ones."""
    return {layer.stem: layer for layer in layers} | {str(layer.name): layer for layer in layers}


def state_of(emotion: Emotion) -> State | None:
    """The state that an emotion file defines for everyone. A variant defines none."""
    with suppress(ValueError):
        return State(emotion.name)
    return None


def gather_skills(own: Sequence[ProjectFile], language: Language) -> Skills:
    # Later files win: the project's over the shipped, and a base file over the original in legacy/.
    own = sorted(own, key=lambda file: ("/legacy/" not in file.name, file.stem.endswith("-base")))
    shipped, ours = by_kind(shipped_files()), by_kind(own)

    def all_of(kind: Kind, schema: type[_Document]) -> list[_Document]:
        return documents([*shipped[kind], *ours[kind]], schema, language)

    def named(kind: Kind, schema: type[_Layer]) -> dict[str, _Layer]:
        return by_name(documents(shipped[kind], schema, language)) | by_name(
            documents(ours[kind], schema, language)
        )

    emotions: dict[State, Emotion] = {}
    for emotion in all_of(Kind.EMOTION, Emotion):
        if state := state_of(emotion):
            emotions[state] = _completed(emotion, emotions.get(state))
    archetypes = _archetypes([*shipped[Kind.ARCHETYPE], *ours[Kind.ARCHETYPE]], language)
    return Skills(
        archetypes=_voiced(archetypes, all_of(Kind.VOICE, ArchetypeVoice)),
        emotions=emotions,
        variants={
            name: _completed(emotion, emotions[emotion.state])
            for name, emotion in named(Kind.EMOTION, Emotion).items()
            if emotion.state and not state_of(emotion)
        },
        tactics=named(Kind.TACTIC, Tactic),
        memories=named(Kind.MEMORY, Memory),
        tuning=all_of(Kind.TUNING, Tuning)[-1],
        validator=all_of(Kind.VALIDATOR, Validator)[-1],
        judge_prompt=[*shipped[Kind.JUDGE_PROMPT], *ours[Kind.JUDGE_PROMPT]][-1].prose(),
        wording=all_of(Kind.WORDING, Wording)[-1],
        questions=all_of(Kind.QUESTIONS, QuestionCues)[-1],
    )


def by_kind(files: Iterable[ProjectFile]) -> dict[Kind | None, list[ProjectFile]]:
    grouped = defaultdict(list)
    for file in files:
        grouped[file.kind].append(file)
    return grouped


def _voiced(archetypes: dict[str, Archetype], voices: Sequence[ArchetypeVoice]) -> dict[str, Archetype]:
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


def _completed(emotion: Emotion, replaced: Emotion | None) -> Emotion:
    if replaced is None:
        return emotion
    missing = [key for key in _INHERITED if key not in emotion.sources and key in replaced.sources]
    inherited = {key: getattr(replaced, key) for key in missing}
    sources = emotion.sources | {key: replaced.sources[key] for key in missing}
    return emotion.model_copy(update={**inherited, "sources": sources})


def _archetypes(files: Sequence[ProjectFile], language: Language) -> dict[str, Archetype]:
    found = [(f, archetype) for f in files if isinstance(archetype := read(f, language).document, Archetype)]
    by_stem = {archetype_key(file.stem): archetype for file, archetype in found}
    answering: dict[str, Archetype] = {}
    for file, _ in found:
        # A shadowed file's names lead to the file that shadows it.
        answering |= dict.fromkeys(map(archetype_key, _names(file)), by_stem[archetype_key(file.stem)])
    own_stems = {key: archetype for key, archetype in by_stem.items() if not is_shipped(archetype.file)}
    return answering | own_stems


def _names(file: ProjectFile) -> list[str]:
    """An archetype's names in every language, whichever the case is in."""
    names = [file.stem]
    for language in Language if file.has_languages else [Language.ENGLISH]:
        for archetype in documents([file], Archetype, language):
            names += [archetype.name, *archetype.aliases]
    return [name for name in names if name]
