"""`sleuth-studio play`: play a plan, or question a suspect at the terminal."""

import asyncio
import sys
from argparse import ArgumentParser, Namespace
from dataclasses import replace

from studio.cli.arguments import add_case, add_models, add_project, add_suspect
from studio.cli.models import chosen_model_set, open_factory
from studio.cli.output import complain, say, say_json
from studio.cli.projects import chosen_case, chosen_plan, chosen_suspect, open_project
from studio.engine.interrogation import Question
from studio.engine.quick_checks import CheckOutcome
from studio.engine.turn import Turn
from studio.game import narration
from studio.game.json_output import turn_record
from studio.game.player_view import PlayerView
from studio.game.playthrough import Playthrough
from studio.playtest.plans.runner import play_plan
from studio.project.kinds import FileKind
from studio.project.yaml_text.tree import BOM
from studio.schema.content import Content
from studio.schema.plans import Plan
from studio.schema.ports import ModelSet
from studio.schema.problems import StudioError
from studio.schema.text import to_nfc

_HELP = "Type a question, or: /present EVIDENCE [question], /evidence, /suspect NAME, /quit"


def add_arguments(parser: ArgumentParser) -> None:
    add_project(parser)
    add_case(parser)
    add_suspect(parser, required=False)
    parser.add_argument(
        "--plan", metavar="FILE", help="a plan's file, or the name of one of the case's plans"
    )
    add_models(parser)


def run(arguments: Namespace) -> int:
    project, has_errors = open_project(arguments.project, FileKind.PLAN if arguments.plan else None)
    content = chosen_case(project, arguments)
    suspect = chosen_suspect(project, content, arguments.suspect) if arguments.suspect else ""
    plan = chosen_plan(arguments.plan, arguments.project, project, content) if arguments.plan else None
    if not (plan or content.suspects):
        raise StudioError(f"The case {content.id} has no suspect that can be played.")
    with open_factory(arguments) as factory:
        model_set = chosen_model_set(factory, arguments, [content.language])
        if plan:
            went_well = asyncio.run(_play(content, plan, model_set, suspect, arguments.json))
            return int(has_errors or not went_well)
        if not suspect:
            suspect = next(iter(content.suspects))
            others = ", ".join(content.suspects)
            complain(f"Questioning {suspect}. Use --suspect or /suspect for another: {others}.")
        went_well = _TerminalSession(content, suspect, model_set, arguments.json).run()
    return int(has_errors or not went_well)


async def _play(content: Content, plan: Plan, model_set: ModelSet, suspect: str, as_json: bool) -> bool:
    as_expected = True
    async for step in play_plan(content, plan, model_set, suspect):
        _show_turn(step.turn, as_json)
        for failure in step.failures:
            complain(failure)
            as_expected = False
    return as_expected


def _show_turn(turn: Turn, as_json: bool) -> None:
    shown, question = turn.reply_result.shown, turn.context.question
    validation = shown.validation
    if validation.judge_fault:
        complain(f"Not judged. {validation.judge_fault}")
    if turn.prepared.reading.reader_fault:
        complain(turn.prepared.reading.reader_fault)
    if as_json:
        say_json(turn_record(turn))
        return
    presented = "".join(f" (presents {evidence})" for evidence in question.evidence)
    ledger = "; ".join(map(str, turn.after.meter.ledger))
    lines = [
        f"{turn.number}. Detective: {question.words}{presented}",
        *(f"   * {event}" for event in narration.before_reply(turn)),
        f"   {turn.context.character.suspect.name} [{turn.context.shown.state}]: {turn.reply}",
        *(f"   * {event}" for event in narration.after_reply(turn)),
        f"   heard as {turn.context.type}, {narration.heard_as(turn)}",
        f"   suspicion {turn.after.meter.value:g}" + (f" ({ledger})" if ledger else ""),
        f"   {narration.verdict(shown)}",
        *(f"   {name.capitalize()}: {reason}" for name, reason in validation.reasons.items()),
        *([f"   {narration.cost(turn.cost)}"] if turn.cost else []),
        *(f"   ! {problem}" for problem in (*validation.failures, *validation.messages(CheckOutcome.WARN))),
    ]
    say("\n".join(lines) + "\n")


class _TerminalSession:
    """An interrogation at the terminal: questions from standard input, turns to standard output."""

    def __init__(self, content: Content, suspect: str, model_set: ModelSet, as_json: bool) -> None:
        self._content = content
        self._suspect = suspect
        self._model_set = model_set
        self._as_json = as_json
        self._playthrough = Playthrough()
        self._view = PlayerView(content, self._playthrough)

    def run(self) -> bool:
        """Play until the input ends or says /quit. Return whether every question could be played."""
        all_played = True
        if sys.stdin.isatty():
            complain(f"{self._view.title}. {self._view.summary}\n{_HELP}")
        while (line := self._read()) is not None and line != "/quit":
            try:
                if line:
                    self._handle(line)
            except StudioError as error:
                complain(f"{error} Not asked: {line[:200]}")
                all_played = False
        return all_played

    def _read(self) -> str | None:
        if sys.stdin.isatty():
            print(f"{self._suspect}> ", end="", file=sys.stderr, flush=True)
        line = sys.stdin.readline()
        # Windows shells start piped text with a byte-order mark.
        return to_nfc(line.removeprefix(BOM).strip()) if line else None

    def _handle(self, line: str) -> None:
        match line.split(maxsplit=2):
            case ["/evidence"]:
                for item in self._view.evidence:
                    complain(f"{item.id}: {item.name}. {item.description}")
            case ["/suspect", *words] if words:
                name = " ".join(words)
                self._content.suspect(name)
                self._suspect = name
            case ["/present", evidence, *words]:
                self._ask(Question(" ".join(words), (evidence,)))
            case [command, *_] if command.startswith("/"):
                complain(_HELP)
            case _:
                self._ask(Question(line))

    def _ask(self, question: Question) -> None:
        timed = replace(question, seconds=self._playthrough.seconds_for(self._content, self._suspect))
        turn = asyncio.run(self._playthrough.ask(self._content, self._suspect, timed, self._model_set))
        _show_turn(turn, self._as_json)
        for key in turn.mentioned[:1] if sys.stdin.isatty() else ():
            complain(f"To show it to them: /present {key}")
