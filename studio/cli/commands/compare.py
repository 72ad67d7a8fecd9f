"""`sleuth-studio compare`: play the same interrogations on two projects or actors, and name the better."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from studio.cli.arguments import add_case, add_models, add_project
from studio.cli.batch_arguments import add_batch_arguments, chosen_recipe, chosen_sources
from studio.cli.batches import play_and_report, went_wrong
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
    if (arguments.base_url_b and not arguments.actor_b) or (
        arguments.key_variable_b and not arguments.base_url_b
    ):
        raise UsageError("--key-variable-b goes with --base-url-b, and that with --actor-b.")
    project, has_errors = open_project(arguments, FileKind.PLAN if arguments.plan else None)
    other, other_has_errors = open_project(Namespace(project=arguments.project_b))
    content = chosen_case(project, arguments)
    twin = other.content(content.id)
    recipe = chosen_recipe(arguments, project, content, chosen_sources(arguments, project, content))
    if not arguments.suspect and (lacking := sorted(content.suspects.keys() ^ twin.suspects.keys())):
        complain(f"Left out, since only one project has them: {', '.join(lacking)}.")
        recipe = replace(recipe, suspects=tuple(name for name in recipe.suspects if name in twin.suspects))
    for name in arguments.suspect:
        chosen_suspect(other, twin, name)
    languages = [content.language, twin.language]
    is_one_project = arguments.project.resolve() == arguments.project_b.resolve()
    with open_factory(arguments) as factory:
        model_set = model_set_b = chosen_model_set(factory, arguments, languages)
        if arguments.actor_b:
            model_set_b = replace(
                model_set, actor=factory.create(chosen_actor(_for_b(arguments), languages)).actor
            )
        sides = [
            side_of(
                models.actor.label if is_one_project and arguments.actor_b else str(root),
                files,
                content.id,
                models,
                chosen_detective(factory, arguments),
            )
            for root, files, models in (
                (arguments.project, project, model_set),
                (arguments.project_b, other, model_set_b),
            )
        ]
        results = play_and_report(arguments, recipe, sides)
    return int(has_errors or other_has_errors or (results is not None and went_wrong(results)))


def _for_b(arguments: Namespace) -> Namespace:
    """A's key is never sent to another server."""
    server = {"base_url": arguments.base_url_b, "key_variable": arguments.key_variable_b}
    return Namespace(
        **{**vars(arguments), "actor": arguments.actor_b, **(server if arguments.base_url_b else {})}
    )
