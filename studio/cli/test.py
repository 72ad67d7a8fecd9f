"""`sleuth-studio test`: play every plan and check its expectations."""

import asyncio
from argparse import Namespace

from studio.cli.common import chosen_troupe, open_project, say, say_json
from studio.playtest.plans import play_plan
from studio.schema.content import Content
from studio.schema.plans import Plan
from studio.schema.ports import Troupe
from studio.schema.problems import StudioError


def run(arguments: Namespace) -> int:
    troupe = chosen_troupe(arguments)
    project, has_errors = open_project(arguments)
    contents = (
        [project.content(arguments.case)] if arguments.case else map(project.find_content, project.case_ids)
    )
    results = []
    for content in filter(None, contents):
        for name, plan in content.plans.items():
            failures = asyncio.run(_failures(content, plan, troupe))
            results.append(
                {
                    "case": content.id,
                    "plan": name,
                    "file": plan.file,
                    "passed": not failures,
                    "failures": failures,
                }
            )
            if not arguments.json:
                say("\n     ".join([f"{'FAIL' if failures else 'ok  '} {plan.file}", *failures]))
    failed = sum(not result["passed"] for result in results)
    if arguments.json:
        say_json({"plans": results, "passed": len(results) - failed, "failed": failed})
    else:
        say(f"{len(results) - failed} of {len(results)} plans passed.")
    return int(has_errors or failed > 0)


async def _failures(content: Content, plan: Plan, troupe: Troupe) -> list[str]:
    failures: list[str] = []
    try:
        async for step in play_plan(content, plan, troupe):
            failures += (f"{failure.source}: {failure.message}" for failure in step.failures)
    except StudioError as fault:
        failures.append(str(fault))
    return failures
