"""Set up a batch, a sweep or an A/B test. It states the calls to chat models before any is made."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFormLayout, QSpinBox, QWidget

from studio.gui.controllers import ProjectController
from studio.gui.controllers.batches import BatchRequest, BatchSideBuilder, SideSpec
from studio.gui.dialogs.dialog import Dialog, choose_file
from studio.gui.dialogs.models import actor_options, judge_figure, judge_options
from studio.gui.widgets.controls import CheckList, Option, Picker, button, label, suspect_options
from studio.gui.widgets.layout import form, hbox, vbox
from studio.lab.batches.jobs import Side, estimate
from studio.lab.batches.question_lists import read_question_list
from studio.lab.batches.runner import MAX_CONCURRENCY, default_concurrency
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
from studio.schema.content import Content
from studio.schema.problems import StudioError
from studio.schema.terms import Language

_SWEEP_QUESTIONS, _MAX_SWEEP_QUESTIONS = 3, 50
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


class LimitFields:
    def __init__(self) -> None:
        self.max_calls = QSpinBox(minimum=0, maximum=_LARGEST)
        self.concurrency = QSpinBox(minimum=0, maximum=MAX_CONCURRENCY)
        self.max_calls.setSpecialValueText("None")
        self.concurrency.setSpecialValueText("As usual")
        self.fields: dict[str, QWidget] = {"Cap on calls": self.max_calls, "At once": self.concurrency}

    def request(self, spec: BatchSpec, sides: list[Side]) -> BatchRequest:
        concurrency = self.concurrency.value() or default_concurrency(sides)
        return BatchRequest(spec, sides, concurrency, self.max_calls.value() or None)


class BatchDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        mode: BatchMode,
        project: ProjectController,
        side_builder: BatchSideBuilder,
        start: Callable[[BatchRequest], None],
    ) -> None:
        content, preferences = project.content(), side_builder.preferences
        profiles = [Option(profile.name, profile.name) for profile in preferences.profiles]
        offered = _sources(content)
        suspects = CheckList(suspect_options(content), content.suspects)
        sources = CheckList(list(offered), [_key(SourceKind.LIST, DEFAULT_SET)])
        fields, message = QFormLayout(), label(wrap=True)
        choose_list = partial(choose_file, self, "Add a list of questions", _LISTS, self.add_list)
        add_list = button("Add a list…", choose_list, "Questions in a text, JSON or CSV file")
        columns = hbox(vbox(label("Suspects"), suspects, None))
        if mode is not BatchMode.SWEEP:
            columns.addLayout(vbox(label("Questions"), sources, hbox(None, add_list), None))
        answers = {"Start": lambda: start(self._checked(self._request())), "Cancel": None}
        super().__init__(parent, mode, _ABOUT[mode], answers, vbox(columns, fields, message))
        self._mode = mode
        self._project = project
        self._side_builder = side_builder
        self._case = content.id
        self._sources = {option.value: source for option, source in offered.items()}
        self.suspects, self.sources, self.estimate = suspects, sources, message
        self.compared = Picker(
            "Compare", [Option(_UNSAVED, "Saved (A) with unsaved (B)"), Option(_ACTORS, "Two actors")]
        )
        self._local = local = side_builder.local_models
        self.actor, self.actor_b = (
            Picker(name, [*actor_options(local), *profiles]) for name in ("Actor", "Actor B")
        )
        self.judge = Picker("Judge", [*judge_options(local), *profiles])
        self.judge_figure = label(wrap=True)
        self.detective = Picker("Detectives", [Option("", "By rules"), *profiles])
        self.each = QSpinBox(minimum=1, maximum=_MAX_SWEEP_QUESTIONS, value=_SWEEP_QUESTIONS)
        self.runs = QSpinBox(minimum=1, maximum=MAX_RUNS, value=AB_RUNS if mode is BatchMode.AB else 1)
        self.seed = QSpinBox(maximum=_LARGEST)
        self.limits = LimitFields()
        self.compared.set_quietly(_UNSAVED if project.drafts.unsaved else _ACTORS)
        self.actor.set_quietly(preferences.actor)
        self.judge.set_quietly(preferences.judge)
        self._form = self._lay_out()
        fields.addRow(self._form)
        self.setMinimumWidth(560)
        self._update_estimate()

    def add_list(self, path: Path) -> None:
        try:
            source = QuestionSource.of_list(path.name, read_question_list(path))
        except StudioError as error:
            self.error.show_message(str(error))
        else:
            self._project.inputs[path] = "questions"
            self._sources[_key(source.kind, source.name)] = source
            self.sources.add(Option(_key(source.kind, source.name), f"List: {source.name}", str(path)))

    def _lay_out(self) -> QFormLayout:
        pickers = (self.compared, self.actor, self.actor_b, self.judge, self.detective)
        for signal in (
            *(picker.picked for picker in pickers),
            *(ticks.picked for ticks in (self.suspects, self.sources)),
            *(box.valueChanged for box in (self.each, self.runs)),
        ):
            signal.connect(self._update_estimate)
        numbers = {"Questions in each state": self.each, "Runs of each": self.runs, "Seed": self.seed}
        rows = form({**{one.accessibleName(): one for one in pickers}, **numbers, **self.limits.fields})
        rows.insertRow(pickers.index(self.judge) + 1, "", self.judge_figure)
        return rows

    def _update_estimate(self) -> None:
        is_sweep, has_calls = self._mode is BatchMode.SWEEP, False
        try:
            request = self._request()
            planned = estimate(request.spec, request.sides)
            has_calls = planned.most_calls > 0
            self.estimate.setText(str(planned))
        except StudioError as error:
            self.estimate.setText(str(error))
        self.error.show_message("")
        self.judge_figure.setText(judge_figure(self.judge.value, self._local))
        for field, is_shown in (
            (self.judge_figure, bool(self.judge_figure.text())),
            (self.compared, self._mode is BatchMode.AB),
            (self.actor_b, self._mode is BatchMode.AB and self.compared.value == _ACTORS),
            (self.detective, not is_sweep and self._has_detective() and self.detective.count() > 1),
            (self.each, is_sweep),
            (self.runs, not is_sweep),
            *((limit, has_calls) for limit in self.limits.fields.values()),
        ):
            self._form.setRowVisible(field, is_shown)

    def _has_detective(self) -> bool:
        return any(self._sources[key].kind is SourceKind.DETECTIVE for key in self.sources.ticked())

    def _request(self) -> BatchRequest:
        sources = tuple(self._sources[key] for key in self.sources.ticked())
        sources = (QuestionSource.of_sweep(self.each.value()),) if self._mode is BatchMode.SWEEP else sources
        spec = BatchSpec(self._case, sources, self.suspects.ticked(), self.runs.value(), self.seed.value())
        sides = [self._side_builder.side(side_spec, self._case) for side_spec in self._side_specs()]
        return self.limits.request(spec, sides)

    def _side_specs(self) -> list[SideSpec]:
        detective = self.detective.value if self._has_detective() else ""
        models = (self.actor.value, self.judge.value, detective)
        side_spec = SideSpec("This batch", self._project.snapshot, *models)
        if self._mode is not BatchMode.AB:
            return [side_spec]
        if self.compared.value == _ACTORS:
            pickers = (self.actor, self.actor_b)
            return [side_spec._replace(label=picker.currentText(), actor=picker.value) for picker in pickers]
        if not self._project.drafts.unsaved:
            raise StudioError("Nothing is unsaved. Edit a file without saving it, or compare two actors.")
        saved = side_spec._replace(label="the saved files", project=self._side_builder.saved_project())
        return [saved, side_spec._replace(label="the unsaved edits")]

    def _checked(self, request: BatchRequest) -> BatchRequest:
        """Return the request, or raise if something would make every interrogation fail."""
        for side_spec, side in zip(self._side_specs(), request.sides, strict=True):
            if lacking := [name for name in request.spec.suspects if name not in side.content.suspects]:
                raise StudioError(f"Untick {', '.join(lacking)}: they are not in {side_spec.label}.")
            for model in (one for one in self._local if one.name in (side_spec.actor, side_spec.judge)):
                if model.is_english_only and side.content.language is not Language.ENGLISH:
                    raise StudioError(f"{model.title} speaks only English. Choose another actor.")
                model.header()
        return request


def _key(kind: SourceKind, name: str) -> str:
    return f"{kind}:{name}"


def _sources(content: Content) -> dict[Option, QuestionSource]:
    found = {}

    def add(source: QuestionSource, kind: str, about: str) -> None:
        found[Option(_key(source.kind, source.name), f"{kind}: {source.name}", about)] = source

    for name, question_set in content.skills.question_sets.items():
        add(QuestionSource.of_set(name, content), "Set", question_set.description)
    for name, habits in DETECTIVES.items():
        add(QuestionSource(SourceKind.DETECTIVE, name, turns=DETECTIVE_TURNS), "Detective", habits)
    for plan in content.plans.values():
        add(QuestionSource.of_plan(plan), "Plan", f"{plan.title} It is played with its own suspect.")
    return found
