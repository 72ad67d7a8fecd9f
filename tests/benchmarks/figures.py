"""A measured figure beside its target."""

import math
import time
from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    value: float
    unit: str
    target: float | None = None
    at_least: bool = False

    @property
    def rounded(self):
        return float(f"{self.value:.3g}")

    @property
    def verdict(self):
        if self.target is None:
            return ""
        is_met = self.value >= self.target if self.at_least else self.value <= self.target
        return "met" if is_met else "**missed**"

    def __str__(self):
        target = (
            "" if self.target is None else f"{'≥' if self.at_least else '≤'} {self.target:,g} {self.unit}"
        )
        missed = ", **missed**" * (self.verdict == "**missed**")
        return f"| {self.what} | {self.rounded:,g} {self.unit} | {target}{missed} |"


def p95(values):
    return sorted(values)[math.ceil(0.95 * len(values)) - 1]


def milliseconds(run, inputs):
    """The 95th percentile over the inputs."""
    times = []
    for value in inputs:
        started = time.perf_counter()
        run(value)
        times.append((time.perf_counter() - started) * 1000)
    return p95(times)
