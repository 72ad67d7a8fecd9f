"""See that the example case is solved in four turns or fewer, by a plan that plays.

Run as: python -m tests.shared_checks.example_solved SHARED
"""

import sys
from pathlib import Path

from studio.analysis.solver import solve
from studio.project.loading.project import Project
from tests.builders import played

MAX_TURNS = 4


def main(shared):
    project = Project.open(shared / "example")
    content = project.content(project.case_ids[0])
    report = solve(content)
    print(f"{content.id}: {report.verdict}")
    if not report.solvable or report.proof.turns > MAX_TURNS:
        return f"The example is not solved in {MAX_TURNS} turns."
    return "Its plan fails." if any(step.failures for step in played(content, report.proof.plan)) else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
