"""Load a project from its files' texts, so that unsaved edits load just as saved ones do."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from studio.project.kinds import FileKind, case_of, is_case_skill, kind_of
from studio.project.loading.bundles import Bundle, read_bundle
from studio.project.loading.pictures import NO_PICTURES, Pictures
from studio.project.loading.project_file import ProjectFile
from studio.project.loading.skills import (
    DocumentIndex,
    LayerIndex,
    by_kind,
    documents,
    load_skills,
    parse_file,
    shipped_files,
)
from studio.project.storage.folder import read_project
from studio.project.storage.pictures import FolderPictures
from studio.schema.cases import Case, Suspect
from studio.schema.content import Content, Skills, archetype_key
from studio.schema.layers import Memory
from studio.schema.plans import Plan
from studio.schema.problems import Problem, StudioError, UnknownName
from studio.schema.records import file_stem
from studio.schema.scenes import Scene
from studio.schema.terms import Language


class Project:
    """A snapshot of a project's files. An edit makes a new one, which reads only the files that changed."""

    def __init__(
        self,
        files: Iterable[ProjectFile],
        unreadable: Sequence[Problem] = (),
        shipped: Sequence[ProjectFile] = (),
        pictures: Pictures = NO_PICTURES,
    ) -> None:
        """`shipped` stands in for this release's skills, as a bundle's own copy of them does."""
        self.shipped = shipped or shipped_files()
        self.pictures = pictures
        """Unlike the texts, these are read only when asked for, as they are then."""
        self.files = {file.name: file for file in files}
        self.unreadable = tuple(unreadable)
        self._folders: dict[str | None, list[ProjectFile]] = defaultdict(list)
        for name in sorted(self.files):
            self._folders[self.files[name].case].append(self.files[name])
        for problem in self.unreadable:
            self._folders.setdefault(case_of(problem.source.file), [])
        self._skills: dict[Language, Skills] = {}
        self._contents: dict[str, Content] = {}

    @classmethod
    def from_texts(
        cls, texts: Mapping[str, str], unreadable: Sequence[Problem] = (), pictures: Pictures = NO_PICTURES
    ) -> Project:
        return cls((ProjectFile(name, text) for name, text in texts.items()), unreadable, pictures=pictures)

    @classmethod
    def from_bundle(cls, bundle: Bundle) -> Project:
        return cls(bundle.files, shipped=bundle.shipped, pictures=bundle.pictures)

    @classmethod
    def open(cls, root: Path) -> Project:
        """Load a project's folder, or a bundle."""
        if root.suffix.casefold() == ".json" and not root.is_dir():
            return cls.from_bundle(read_bundle(root))
        texts = read_project(root)
        return cls.from_texts(texts.by_name, texts.unreadable, FolderPictures(root.absolute()))

    def edited(self, texts: Mapping[str, str | None]) -> Project:
        """The project with these files changed, added or, given None, removed."""
        changed = {name: ProjectFile(name, text) for name, text in texts.items() if text is not None}
        if len(changed) < len(texts) or not all(name in self.files for name in changed):
            kept = [file for name, file in self.files.items() if name not in texts]
            unreadable = [problem for problem in self.unreadable if problem.source.file not in texts]
            return Project([*kept, *changed.values()], unreadable, self.shipped, self.pictures)
        # The usual edit moves no file, so only its own folder needs listing again.
        edited = Project((), self.unreadable, self.shipped, self.pictures)
        edited.files, edited._folders = self.files | changed, self._folders.copy()
        folders = {file.case for file in changed.values()}
        for folder in folders:
            edited._folders[folder] = [edited.files[file.name] for file in self._folders[folder]]
        if None not in folders:
            edited._skills = self._skills
            loaded = self._contents.copy()  # Another thread may be adding to it.
            edited._contents = {case: content for case, content in loaded.items() if case not in folders}
        return edited

    def file(self, name: str) -> ProjectFile | None:
        """One of the project's files, or a shipped one."""
        return self.files.get(name) or next((file for file in self.shipped if file.name == name), None)

    @cached_property
    def case_ids(self) -> list[str]:
        return [case for case in self._folders if case]

    def files_of(self, case_id: str | None) -> Sequence[ProjectFile]:
        """A case's files or, given None, the project's own skills."""
        return self._folders.get(case_id, ())

    def skills(self, language: Language) -> Skills:
        if language not in self._skills:
            self._skills[language] = load_skills(self.files_of(None), self.shipped, language)
        return self._skills[language]

    def find_content(self, case_id: str) -> Content | None:
        """A case's content, or None if its case.yaml is missing or has errors."""
        content = self.partial_content(case_id)
        return content if content.case.file else None

    def partial_content(self, case_id: str) -> Content:
        """A case's content, with a blank case if case.yaml is broken, so that the rest can be checked."""
        if case_id not in self._contents:
            self._contents[case_id] = self._load_case(case_id)
        return self._contents[case_id]

    def broken_files(self, kind: FileKind, case_id: str | None) -> list[str]:
        """The files of a kind, in a case or in the skills, that have errors and so define nothing."""
        language = self.partial_content(case_id).language if case_id else Language.ENGLISH
        files = [file for folder in {None, case_id} for file in self.files_of(folder) if file.kind is kind]
        unreadable = [p.source.file for p in self.unreadable if case_of(p.source.file) in (None, case_id)]
        broken = [file.name for file in files if not (parse_file(file, language).document or file.is_empty)]
        return broken + [name for name in unreadable if kind_of(name, None) is kind]

    def broken_file(self, kind: FileKind, name: str, case_id: str | None) -> str | None:
        """The file that would define this name if it had no errors."""
        key = archetype_key if kind is FileKind.ARCHETYPE else str
        for file in self.broken_files(kind, case_id):
            stated = (
                self.files[file].stated_name if file in self.files and kind is not FileKind.SUSPECT else ""
            )
            if key(name) in (key(file_stem(file)), key(stated)):
                return file
        return None

    def content(self, case_id: str) -> Content:
        if case_id not in self.case_ids:
            raise UnknownName("case", case_id, self.case_ids)
        content = self.find_content(case_id)
        if content is None:
            raise StudioError(f"cases/{case_id}/case.yaml is missing or has errors, so it cannot be played.")
        return content

    def _load_case(self, case_id: str) -> Content:
        files = self.files_of(case_id)
        of_kind = by_kind(file for file in files if not is_case_skill(file.name))
        own = of_kind[FileKind.CASE]
        stated = documents(own, Case, Language.ENGLISH)
        language = stated[0].language if stated else Language.ENGLISH
        cases = documents(own, Case, language)
        if own_skills := [file for file in files if is_case_skill(file.name)]:
            skills = load_skills(self.files_of(None), self.shipped, language, own_skills)
        else:
            skills = self.skills(language)
        suspects = {
            suspect.stem: suspect for suspect in documents(of_kind[FileKind.SUSPECT], Suspect, language)
        }
        return Content(
            id=case_id,
            case=cases[0] if cases else Case(language=language),
            skills=skills,
            suspects=suspects,
            broken_suspects={f.stem: f.name for f in of_kind[FileKind.SUSPECT] if f.stem not in suspects},
            memories=LayerIndex(of_kind[FileKind.MEMORY], Memory, language, skills.memories),
            plans={plan.stem: plan for plan in documents(of_kind[FileKind.PLAN], Plan, language)},
            scenes=DocumentIndex(of_kind[FileKind.SCENE], Scene, language),
        )
