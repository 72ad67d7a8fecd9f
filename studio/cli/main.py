"""The `sleuth-studio` command: read the arguments, run a command, and turn faults into exit codes."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from studio.cli.arguments import name
from studio.schema.problems import StudioError, UsageError, did_you_mean, no_such
from studio.schema.terms import State
from studio.schema.waits import watching

_COMMANDS = {
    "new": "copy the shipped skills and cases into a new project",
    "check": "list a project's problems",
    "prompt": "print a suspect's composed prompt",
    "play": "play a plan, or question a suspect at the terminal",
    "test": "play every plan and check its expectations",
    "solve": "find the shortest way to each secret, and what can never be reached",
    "simulate": "play a batch of interrogations, and report on their quality",
    "compare": "play the same interrogations on two projects or actors, and name the better",
    "feedback": "sum up testers' ratings, and import a game's",
    "crowd": "cast a crowd scene, or measure whether it is fair",
    "evaluate": "run a detector on JSON Lines rows, and score it",
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # Each command is imported only when it is run, so that none pays for the others' libraries.
    command = words.pop(0) if words and words[0] in _COMMANDS else "window"
    parser = _parser(command)
    arguments = parser.parse_args(words)
    if arguments.models_from and arguments.models == "off":
        parser.error("--models-from cannot go with --models off.")
    try:
        with watching(lambda wait: _report(wait) if wait else None):
            return int(import_module(f"studio.cli.{command}").run(arguments))
    except StudioError as fault:
        _report(fault)
        return 2 if isinstance(fault, UsageError) else 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python flushes standard output on exit, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as fault:
        _report(f"{fault.filename}: {fault.strerror}." if fault.filename else fault)
        return 1


def _report(fault: object) -> None:
    from studio.cli.common import complain

    complain(f"sleuth-studio: {fault}")


def _parser(command: str) -> argparse.ArgumentParser:
    if command == "window":
        return _window_parser()
    parser = argparse.ArgumentParser(
        prog=f"sleuth-studio {command}", description=f"{_COMMANDS[command].capitalize()}."
    )
    if command == "compare":
        parser.add_argument("project", type=Path, metavar="PROJECT_A")
    elif command == "evaluate":
        parser.add_argument(
            "detector", choices=("questions", "triggers", "contradictions", "leaks", "replies")
        )
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--project", type=Path, help="use this project's skills, not the shipped ones")
        parser.set_defaults(actor=None)
    else:
        parser.add_argument("project", type=Path, metavar="DIR" if command == "new" else "PROJECT")
    parser.add_argument("--json", action="store_true", help="write only JSON to standard output")
    _add_models_flag(parser)
    if command in ("prompt", "play", "test", "solve", "simulate", "compare"):
        parser.add_argument(
            "--case",
            type=name,
            help="the case's folder name" + "; needed if there are several" * (command != "test"),
        )
    if command in ("prompt", "play"):
        parser.add_argument(
            "--suspect",
            type=name,
            required=command == "prompt",
            help="the suspect's file name, without .yaml",
        )
    if command == "prompt":
        parser.add_argument(
            "--state", type=_state, choices=list(State), help="the mood; memories may override it"
        )
        parser.add_argument(
            "--memory",
            type=name,
            action="append",
            default=[],
            help="a memory to make active; may be repeated",
        )
        parser.add_argument("--short", action="store_true", help="the prompt that a small model gets")
        parser.add_argument(
            "--guilty", action=argparse.BooleanOptionalAction, help="override the suspect's guilt"
        )
    if command == "play":
        parser.add_argument(
            "--plan", metavar="FILE", help="a plan's file, or the name of one of the case's plans"
        )
    if command == "test":
        parser.add_argument("--junit", type=Path, metavar="FILE", help="also write the results as JUnit XML")
    if command == "solve":
        parser.add_argument(
            "--budget",
            type=_count,
            metavar="STEPS",
            help="the turns that each search may try before giving up",
        )
    if command in ("play", "test", "simulate", "compare"):
        parser.add_argument(
            "--actor",
            help="understudy (the default), builtin, builtin-small, a profile, or a model at --base-url",
        )
    if command in ("play", "test", "evaluate", "simulate", "compare"):
        parser.add_argument("--judge", help="none (the default), a saved profile, or a model at --base-url")
        parser.add_argument("--base-url", metavar="URL", help="an OpenAI-compatible server")
        parser.add_argument(
            "--key-variable", metavar="NAME", default="", help="the environment variable with its key"
        )
    if command in ("simulate", "compare", "feedback", "crowd"):
        import_module(f"studio.cli.{command}").add_arguments(parser)
    return parser


def _window_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sleuth-studio",
        usage="sleuth-studio [PROJECT]\n       sleuth-studio COMMAND ...",
        description="With no command, open the window.",
        epilog="commands:\n" + "\n".join(f"  {word:10}{does}" for word, does in _COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "project", type=_folder, nargs="?", metavar="PROJECT", help="default: the last one, or a sample"
    )
    _add_models_flag(parser)
    return parser


def _add_models_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--models",
        choices=("download", "cached", "off"),
        default="cached",
        help="fetch missing text models, use only those installed (the default), or use none",
    )
    parser.add_argument(
        "--models-from",
        type=_models_folder,
        metavar="DIR",
        help="install missing text models from this folder, and download none",
    )


def _models_folder(typed: str) -> Path:
    if not (typed and Path(typed).is_dir()):
        raise argparse.ArgumentTypeError(f"“{typed}” is not a folder.")
    return Path(typed)


def _count(typed: str) -> int:
    if not typed.isdecimal() or int(typed) < 1:
        raise argparse.ArgumentTypeError(f"“{typed}” is not a whole number above 0.")
    return int(typed)


def _state(typed: str) -> State:
    try:
        return State(typed)
    except ValueError:
        raise argparse.ArgumentTypeError(no_such("state", typed, State)) from None


def _folder(typed: str) -> Path:
    if typed in _COMMANDS:
        raise argparse.ArgumentTypeError(f"put “{typed}” first, before any options.")
    if not Path(typed).is_dir():
        raise argparse.ArgumentTypeError(
            f"“{typed}” is neither a folder nor a command.{did_you_mean(typed, _COMMANDS)}"
        )
    return Path(typed)
