"""The solver finds the shortest route to each secret and to the whole proof, and what cannot be reached."""

from studio.analysis.solver.budget import BUDGET, SolverProgress
from studio.analysis.solver.report import SolverReport, report_record, turn_lines
from studio.analysis.solver.solver import solve

__all__ = ["BUDGET", "SolverProgress", "SolverReport", "report_record", "solve", "turn_lines"]
