"""Set up a batch, a sweep or an A/B test. It states the calls to chat models before any is made."""

from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QFormLayout, QSpinBox, QWidget

from studio.backends.local.catalog import BUILTIN, store_in
from studio.gui.controllers.batch_sides import BatchSideBuilder, SideSpec
from studio.gui.controllers.project import ProjectController
from studio.gui.dialogs.dialog import Dialog, choose_file, form
from studio.gui.dialogs.models import ACTORS, JUDGES
from studio.gui.widgets.controls import CheckList, Option, Picker, across, button, down, label
from studio.lab.batches.estimate import estimate
from studio.lab.batches.jobs import Side
from studio.lab.batches.question_lists import read_question_list
from studio.lab.batches.runner import MAX_CONCURRENCY, usual_concurrency
from studio.lab.batches.spec import (
    AB_RUNS,
    DEFAULT_SET,
    DETECTIVE_TURNS,
    MAX_RUNS,
    BatchSpec,
    QuestionSource,
    SourceKind,
)
from studio.lab.detectives.interview import DETECTIVES
from studio.project.preferences import home
from studio.schema.content import Content
from studio.schema.problems import StudioError
from studio.schema.terms import Language

_SWEEP_QUESTIONS, _MOST_SWEEP_QUESTIONS = 3, 50
_LARGEST = 999_999_999
_UNSAVED, _ACTORS = "unsaved", "actors"
_LISTS = "Questions (*.txt *.json *.jsonl *.csv *.tsv);;All files (*)"


class BatchMode(StrEnum):
    BATCH = "New batch"
    SWEEP = "Emotion sweep"
    AB = "A/B test"


_ABOUT = {
    BatchMode.BATCH: "Each suspect is asked each source of questions. Unsaved edits count.",
    BatchMode.SWEEP: "Each suspect is pressed up through the four states and calmed again, "
    "and is asked the same questions in each.",
    BatchMode.AB: "Both sides get the same questions and seeds.",
}


class BatchRequest(NamedTuple):
    recipe: BatchSpec
    sides: list[Side]
    concurrency: int
    max_calls: int | None


class Limits:
    def __init__(self) -> None:
        self.cap = QSpinBox(minimum=0, maximum=_LARGEST)
        self.at_once = QSpinBox(minimum=0, maximum=MAX_CONCURRENCY)
        self.cap.setSpecialValueText("None")
        self.at_once.setSpecialValueText("As usual")
        self.fields: dict[str, QWidget] = {"Cap on calls": self.cap, "At once": self.at_once}

    def order(self, recipe: BatchSpec, sides: list[Side]) -> BatchRequest:
        return BatchRequest(
            recipe, sides, self.at_once.value() or usual_concurrency(sides), self.cap.value() or None
        )


class BatchDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        trial: BatchMode,
        workspace: ProjectController,
        company: BatchSideBuilder,
        start: Callable[[BatchRequest], None],
    ) -> None:
        content, preferences = workspace.content(), company.preferences
        profiles = [Option(profile.name, profile.name) for profile in preferences.profiles]
        offered = _sources(content)
        suspects = CheckList(
            [Option(key, one.name) for key, one in content.suspects.items()], content.suspects
        )
        sources = CheckList(list(offered), [_key(SourceKind.LIST, DEFAULT_SET)])
        fields, told = QFormLayout(), label(wrap=True)
        add_list = button("Add a list…", self._choose_list, "Questions in a text, JSON or CSV file")
        columns = across(down(label("Suspects"), suspects, None))
        if trial is not BatchMode.SWEEP:
            columns.addLayout(down(label("Questions"), sources, across(None, add_list), None))
        answers = {"Start": lambda: start(self._checked(self._order())), "Cancel": None}
        super().__init__(parent, trial, _ABOUT[trial], answers, down(columns, fields, told))
        self._trial, self._workspace, self._company, self._case = trial, workspace, company, content.id
        self._sources = {option.value: source for option, source in offered.items()}
        self.suspects, self.sources, self.estimate = suspects, sources, told
        self.compared = Picker(
            "Compare", [Option(_UNSAVED, "Saved (A) with unsaved (B)"), Option(_ACTORS, "Two actors")]
        )
        self.actor, self.actor_b = (Picker(name, [*ACTORS, *profiles]) for name in ("Actor", "Actor B"))
        self.judge = Picker("Judge", [*JUDGES, *profiles])
        self.detective = Picker("Detectives", [Option("", "By rules"), *profiles])
        self.each = QSpinBox(minimum=1, maximum=_MOST_SWEEP_QUESTIONS, value=_SWEEP_QUESTIONS)
        self.runs = QSpinBox(minimum=1, maximum=MAX_RUNS, value=AB_RUNS if trial is BatchMode.AB else 1)
        self.seed = QSpinBox(maximum=_LARGEST)
        self.limits = Limits()
        self.compared.set_quietly(_UNSAVED if workspace.drafts.unsaved else _ACTORS)
        self.actor.set_quietly(preferences.actor)
        self.judge.set_quietly(preferences.judge)
        self._form = self._lay_out()
        fields.addRow(self._form)
        self.setMinimumWidth(560)
        self._restate()

    def add_list(self, path: Path) -> None:
        try:
            source = QuestionSource.of_list(path.name, read_question_list(path))
        except StudioError as fault:
            self.fault.say(str(fault))
        else:
            self._workspace.inputs[path] = "questions"
            self._sources[_key(source.kind, source.name)] = source
            self.sources.add(Option(_key(source.kind, source.name), f"List: {source.name}", str(path)))

    def _lay_out(self) -> QFormLayout:
        pickers = (self.compared, self.actor, self.actor_b, self.judge, self.detective)
        for signal in (
            *(picker.picked for picker in pickers),
            *(ticks.picked for ticks in (self.suspects, self.sources)),
            *(box.valueChanged for box in (self.each, self.runs)),
        ):
            signal.connect(self._restate)
        numbers = {"Questions in each state": self.each, "Runs of each": self.runs, "Seed": self.seed}
        return form({**{one.accessibleName(): one for one in pickers}, **numbers, **self.limits.fields})

    def _choose_list(self) -> None:
        choose_file(self, "Add a list of questions", _LISTS, self.add_list)

    def _restate(self) -> None:
        is_sweep, has_calls = self._trial is BatchMode.SWEEP, False
        try:
            order = self._order()
            planned = estimate(order.recipe, order.sides)
            has_calls = planned.most_calls > 0
            self.estimate.setText(str(planned))
        except StudioError as fault:
            self.estimate.setText(str(fault))
        self.fault.say("")
        for field, is_shown in (
            (self.compared, self._trial is BatchMode.AB),
            (self.actor_b, self._trial is BatchMode.AB and self.compared.value == _ACTORS),
            (self.detective, not is_sweep and self._has_detective() and self.detective.count() > 1),
            (self.each, is_sweep),
            (self.runs, not is_sweep),
            *((limit, has_calls) for limit in self.limits.fields.values()),
        ):
            self._form.setRowVisible(field, is_shown)

    def _has_detective(self) -> bool:
        return any(self._sources[key].kind is SourceKind.DETECTIVE for key in self.sources.ticked())

    def _order(self) -> BatchRequest:
        sources = tuple(self._sources[key] for key in self.sources.ticked())
        sources = (QuestionSource.of_sweep(self.each.value()),) if self._trial is BatchMode.SWEEP else sources
        recipe = BatchSpec(self._case, sources, self.suspects.ticked(), self.runs.value(), self.seed.value())
        return self.limits.order(recipe, [self._company.side(part, self._case) for part in self._parts()])

    def _parts(self) -> list[SideSpec]:
        detective = self.detective.value if self._has_detective() else ""
        part = SideSpec("This batch", self._workspace.project, self.actor.value, self.judge.value, detective)
        if self._trial is not BatchMode.AB:
            return [part]
        if self.compared.value == _ACTORS:
            pickers = (self.actor, self.actor_b)
            return [part._replace(label=picker.currentText(), actor=picker.value) for picker in pickers]
        if not self._workspace.drafts.unsaved:
            raise StudioError("Nothing is unsaved. Edit a file without saving it, or compare two actors.")
        saved = part._replace(label="the saved files", project=self._company.saved_project())
        return [saved, part._replace(label="the unsaved edits")]

    def _checked(self, order: BatchRequest) -> BatchRequest:
        """What would make every interrogation fail is refused here."""
        for part, side in zip(self._parts(), order.sides, strict=True):
            if lacking := [name for name in order.recipe.suspects if name not in side.content.suspects]:
                raise StudioError(f"Untick {', '.join(lacking)}: they are not in {part.label}.")
            if model := BUILTIN.get(part.actor):
                if side.content.language is not Language.ENGLISH:
                    raise StudioError(f"{model.title} speaks only English. Choose another actor.")
                if not model.is_in(store_in(home())):
                    raise StudioError(f"{model.title} is not installed. Choose Playtest ▸ Built-in model.")
        return order


def _key(kind: SourceKind, name: str) -> str:
    return f"{kind}:{name}"


def _sources(content: Content) -> dict[Option, QuestionSource]:
    found = [
        *(
            ("Set", one.description, QuestionSource.of_set(name, content))
            for name, one in content.skills.question_sets.items()
        ),
        *(
            ("Detective", habits, QuestionSource(SourceKind.DETECTIVE, name, turns=DETECTIVE_TURNS))
            for name, habits in DETECTIVES.items()
        ),
        *(
            ("Plan", f"{plan.title} It is played with its own suspect.", QuestionSource.of_plan(plan))
            for plan in content.plans.values()
        ),
    ]
    return {Option(_key(one.kind, one.name), f"{kind}: {one.name}", about): one for kind, about, one in found}
