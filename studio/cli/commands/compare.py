"""`sleuth-studio compare`: play the same interrogations on two projects or actors, and name the better."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from studio.cli.arguments import add_case, add_models, add_project
from studio.cli.batches import add_batch_arguments, chosen_sources, chosen_spec, play_and_report
from studio.cli.models import chosen_actor, chosen_detective, chosen_model_set, open_factory
from studio.cli.output import complain
from studio.cli.projects import chosen_case, chosen_suspect, open_project
from studio.lab.batches.header import side_of
from studio.lab.batches.spec import AB_RUNS
from studio.project.kinds import FileKind
from studio.schema.problems import UsageError


def add_arguments(parser: ArgumentParser) -> None:
    add_project(parser, "PROJECT_A")
    add_case(parser)
    add_models(parser)
    parser.add_argument("project_b", type=Path, metavar="PROJECT_B", help="may be the same, with --actor-b")
    add_batch_arguments(parser, runs=AB_RUNS)
    other = parser.add_argument_group("another actor for B", "The judge is always the same on both sides.")
    other.add_argument("--actor-b", metavar="NAME", help="as --actor")
    other.add_argument("--base-url-b", metavar="URL", help="its server, if that is not --base-url")
    other.add_argument(
        "--key-variable-b", metavar="NAME", default="", help="the variable with that server's key"
    )


def run(arguments: Namespace) -> int:
    lacks_actor = arguments.base_url_b and not arguments.actor_b
    if lacks_actor or (arguments.key_variable_b and not arguments.base_url_b):
        raise UsageError("--key-variable-b goes with --base-url-b, and that with --actor-b.")
    project, has_errors = open_project(arguments.project, FileKind.PLAN if arguments.plan else None)
    other, other_has_errors = open_project(arguments.project_b)
    content = chosen_case(project, arguments)
    other_content = other.content(content.id)
    spec = chosen_spec(arguments, project, content, chosen_sources(arguments, project, content))
    if not arguments.suspect and (lacking := sorted(content.suspects.keys() ^ other_content.suspects.keys())):
        complain(f"Left out, since only one project has them: {', '.join(lacking)}.")
        spec = replace(spec, suspects=tuple(name for name in spec.suspects if name in other_content.suspects))
    for name in arguments.suspect:
        chosen_suspect(other, other_content, name)
    languages = [content.language, other_content.language]
    is_one_project = arguments.project.resolve() == arguments.project_b.resolve()
    with open_factory(arguments) as factory:
        model_set = model_set_b = chosen_model_set(factory, arguments, languages)
        if arguments.actor_b:
            actor_b = factory.create(chosen_actor(_for_b(arguments), languages)).actor
            model_set_b = replace(model_set, actor=actor_b)
        labels = [str(arguments.project), str(arguments.project_b)]
        if is_one_project and arguments.actor_b:
            labels = [model_set.actor.label, model_set_b.actor.label]
        sides = [
            side_of(label, files, content.id, models, chosen_detective(factory, arguments))
            for label, files, models in zip(labels, (project, other), (model_set, model_set_b), strict=True)
        ]
        results = play_and_report(arguments, spec, sides)
    return int(has_errors or other_has_errors or (results is not None and not results.succeeded))


def _for_b(arguments: Namespace) -> Namespace:
    """Return the arguments with B's actor and server, so that A's key is never sent to another server."""
    server = {"base_url": arguments.base_url_b, "key_variable": arguments.key_variable_b}
    changes = {"actor": arguments.actor_b, **(server if arguments.base_url_b else {})}
    return Namespace(**vars(arguments) | changes)
