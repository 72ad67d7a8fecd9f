"""Run every benchmark: `uv run --group real-models python -m tests.benchmarks [PART…] [--write]`."""

from tests.benchmarks.running import main

main()
