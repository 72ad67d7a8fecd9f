"""Run every benchmark: `uv run python -m tests.benchmarks [PART…] [--write]`."""

from tests.benchmarks.running import main

main()
