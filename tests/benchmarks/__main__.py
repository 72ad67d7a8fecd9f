"""Run every benchmark and print one table: `uv run python -m tests.benchmarks`."""

import os
import platform

from tests.benchmarks import crowd, engine, lab, reading, replay, solver, window

print(
    f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores\n"
)
print("| What | Measured | Target | |\n|---|---|---|---|")
for module in (crowd, engine, lab, reading, replay, solver, window):
    for figure in module.figures():
        print(figure, flush=True)
