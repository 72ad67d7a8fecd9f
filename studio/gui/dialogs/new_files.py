"""The dialogs that make a new case, suspect, layer or plan."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from studio.gui.controllers.project import ProjectController
from studio.gui.dialogs.dialog import Dialog, form, open_dialog
from studio.gui.widgets.controls import Option, Picker
from studio.project.editing import creating
from studio.project.editing.history import Texts
from studio.project.kinds import FileKind
from studio.project.names import known_names
from studio.project.yaml_text.edits import Raw, Value
from studio.schema.content import Content
from studio.schema.layers import MemoryType
from studio.schema.problems import StudioError
from studio.schema.records import ReferenceKind
from studio.schema.terms import Language, State

_NOBODY = Option("", "Nobody yet")


class NewFileDialogs:
    def __init__(self, window: QWidget, workspace: ProjectController) -> None:
        self._window = window
        self._workspace = workspace

    def case(self) -> Dialog:
        language = Picker(
            "Language", [Option(Language.ENGLISH, "English"), Option(Language.KOREAN, "한국어")]
        )
        return self._ask(
            "case",
            {"Language": language},
            lambda title: creating.new_case(self._workspace.snapshot, title, Language(language.value)),
        )

    def suspect(self) -> Dialog:
        content = self._content()
        archetype = Picker(
            "Archetype", [Option(n, n) for n in known_names(ReferenceKind.ARCHETYPE, content.skills)]
        )
        guilty = QCheckBox()
        fields = {"Archetype": archetype, "Guilty": guilty}
        return self._from_template(
            FileKind.SUSPECT,
            fields,
            lambda: {"archetype": archetype.value, "guilty": Raw(str(guilty.isChecked()).lower())},
        )

    def archetype(self) -> Dialog:
        return self._from_template(FileKind.ARCHETYPE, {}, dict)

    def tactic(self) -> Dialog:
        return self._from_template(FileKind.TACTIC, {}, dict)

    def question_set(self) -> Dialog:
        return self._from_template(FileKind.QUESTION_SET, {}, dict)

    def profile(self) -> Dialog:
        return self._from_template(FileKind.PROFILE, {}, dict)

    def scene(self) -> Dialog:
        self._content()
        return self._from_template(FileKind.SCENE, {}, dict)

    def emotion(self) -> Dialog:
        state = Picker("Variant of", [Option(state, state) for state in State])
        return self._from_template(FileKind.EMOTION, {"Variant of": state}, lambda: {"state": state.value})

    def plan(self) -> Dialog:
        suspect = Picker("Suspect", _suspects(self._workspace.content()))
        return self._from_template(FileKind.PLAN, {"Suspect": suspect}, lambda: {"suspect": suspect.value})

    def memory(self, evidence_id: str = "") -> Dialog:
        """Given evidence, it starts as a reaction to that."""
        content = self._content()
        models = {
            str(m.name): m for m in content.skills.memories.values() if m.kind is not MemoryType.CONTRADICTION
        }
        ordered = sorted(models, key=lambda name: not models[name].is_template)
        model = Picker(
            "Start from", [*(Option(name, name) for name in ordered), Option("", "An empty always-on memory")]
        )
        if evidence_id:
            model.setCurrentIndex(0)
        evidence = Picker(
            "Fired by", [Option("", "No evidence"), *(Option(e.id, e.label) for e in content.case.evidence)]
        )
        evidence.set_quietly(evidence_id)
        suspect = Picker("For", [_NOBODY, *_suspects(content)])

        def make(name: str) -> Texts:
            shown = content.evidence(evidence.value) if evidence.value else None
            return creating.new_memory(
                self._workspace.snapshot, content, name, models.get(model.value), shown, suspect.value
            )

        fields = {"Start from": model, "Fired by": evidence, "For": suspect}
        return self._ask(
            "memory", fields, make, f"{evidence_id.replace('_', '-')}-reaction" if evidence_id else ""
        )

    def _content(self) -> Content:
        if not self._workspace.case_id:
            raise StudioError("Make a case first, with File ▸ New ▸ Case.")
        return self._workspace.snapshot.content(self._workspace.case_id)

    def _from_template(
        self, kind: FileKind, fields: Mapping[str, QWidget], values: Callable[[], Mapping[str, Value]]
    ) -> Dialog:
        workspace = self._workspace
        content = workspace.find_content()
        what = "emotion variant" if kind is FileKind.EMOTION else kind.value.replace("-", " ")
        return self._ask(
            what, fields, lambda name: creating.new_file(workspace.snapshot, kind, name, content, values())
        )

    def _ask(
        self, what: str, fields: Mapping[str, QWidget], make: Callable[[str], Texts], name: str = ""
    ) -> Dialog:
        self._workspace.flushing.emit()
        box = QLineEdit(name)
        box.selectAll()

        def create() -> None:
            texts = make(box.text())
            self._workspace.change(f"New {what}", texts)
            self._workspace.work_on(next(iter(texts)))

        return open_dialog(
            self._window, f"New {what}", "", {"Create": create, "Cancel": None}, form({"Name": box, **fields})
        )


def _suspects(content: Content) -> list[Option]:
    return [Option(name, suspect.name) for name, suspect in content.suspects.items()]
