"""Import a bundle, so that its cases play as they did there and the project's own play as before."""

import re

from studio.project.bundles import parse_bundle
from studio.project.exchange.arrival import PendingImport, listed
from studio.project.exchange.case_skills import differing_skills
from studio.project.file_data import file_data
from studio.project.files import ProjectFile
from studio.project.json_files import Json
from studio.project.kinds import SHIPPED, FileKind, is_case_skill, is_project_file
from studio.project.loader import Project
from studio.project.skills import archetype_names, read, state_of
from studio.schema.archetypes import ArchetypeVoice
from studio.schema.layers import Emotion
from studio.schema.problems import StudioError
from studio.schema.terms import Language

_PLACE_IN_A_PROJECT = re.compile(
    r'(skills|cases)(/[^./\\:*?"<>|\x00-\x1f][^/\\:*?"<>|\x00-\x1f]{0,80}){1,12}'
)


def import_bundle(bundle: Json, name: str, arrival: PendingImport) -> None:
    source = Project.from_bundle(parse_bundle(bundle, name))
    _refuse_faults(source)
    left_out = _add_new_skills(source, arrival)
    target = arrival.project.edited(arrival.texts)
    # Those whose names are free go first, so that a numbered copy takes none of them.
    for case_id in sorted(source.case_ids, key=lambda case_id: case_id in target.case_ids):
        _add_case(case_id, source, target, arrival)
    arrival.what = "the bundle"
    if left_out:
        arrival.notes.append(f"The project keeps its own skills, in place of: {listed(left_out)}.")
    arrival.notes.append("A bundle holds no comments and no notes.")


def _refuse_faults(source: Project) -> None:
    for name in (*source.files, *(file.name.removeprefix(SHIPPED) for file in source.shipped)):
        if not (_PLACE_IN_A_PROJECT.fullmatch(name) and is_project_file(name)):
            raise StudioError(f"The bundle holds “{name[:100]}”, which is no place in a project.")
    for file in source.files.values():
        for problem in read(file, Language.ENGLISH).problems:
            if problem.is_error:
                raise StudioError(f"The bundle has an error at {problem.source}: {problem.message}")


def _add_new_skills(source: Project, arrival: PendingImport) -> list[str]:
    """Add the skills that replace nothing. Returns the names of the others that differ from the project's."""
    project, left_out = arrival.project, []
    # A voice is new if its archetype is, so that is settled first.
    for file in sorted(source.files_of(None), key=lambda file: file.kind is FileKind.VOICE):
        data = file_data(file)
        if arrival.is_free(file.name) and (not project.case_ids or _is_new(file, source, arrival)):
            arrival.add(file.name, data)
        else:
            ours = project.file(file.name) or project.file(SHIPPED + file.name)
            left_out += [file.name] * (ours is None or ours.fault is not None or file_data(ours) != data)
    return left_out


def _is_new(file: ProjectFile, source: Project, arrival: PendingImport) -> bool:
    """Whether it only defines names that nothing in the project answers to."""
    skills, document = arrival.skills, read(file, Language.ENGLISH).document
    if isinstance(document, ArchetypeVoice):
        archetype = source.skills(Language.ENGLISH).archetype(document.archetype)
        return archetype is not None and archetype.file in arrival.texts
    if file.kind is FileKind.ARCHETYPE:
        return not any(arrival.answers_to(FileKind.ARCHETYPE, name) for name in archetype_names(file))
    if isinstance(document, Emotion) and state_of(document):
        return False
    known = {
        FileKind.EMOTION: skills.variants,
        FileKind.TACTIC: skills.tactics,
        FileKind.MEMORY: skills.memories,
        FileKind.PROFILE: skills.profiles,
        FileKind.QUESTION_SET: skills.question_sets,
    }
    return file.kind in known and not any(name in known[file.kind] for name in (file.stem, file.stated_name))


def _add_case(case_id: str, source: Project, target: Project, arrival: PendingImport) -> None:
    content, files = source.partial_content(case_id), _case_files(source, case_id)
    for other in target.case_ids:
        is_copy = _case_files(target, other) == files
        if is_copy and not differing_skills(content, target.partial_content(other).skills):
            arrival.notes.append(f"The project already has the case {case_id}, as cases/{other}.")
            return
    folder = arrival.folder("cases", case_id)
    skills = differing_skills(content, target.skills(content.language))
    for place, data in (files | skills).items():
        arrival.add(f"{folder}/{place}", data)
    if folder != f"cases/{case_id}":
        arrival.notes.append(f"The project keeps its own {case_id}, so the bundle's is {folder}.")
    if skills:
        names = listed(place.removeprefix("skills/") for place in skills)
        arrival.notes.append(f"To play as it did, the case has its own skills in {folder}/skills: {names}.")


def _case_files(project: Project, case_id: str) -> dict[str, Json | str]:
    return {
        file.name.split("/", 2)[2]: file_data(file)
        for file in project.files_of(case_id)
        if not (file.fault or is_case_skill(file.name))
    }
