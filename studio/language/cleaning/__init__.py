"""Turn what a model writes into a suspect's speech, and say why when that cannot be done with certainty."""

from studio.language.cleaning.cleaner import cleaned
from studio.language.cleaning.faults import Speakers, fault_in
from studio.language.cleaning.markers import closes_unopened_reasoning, without_markers

__all__ = ["Speakers", "cleaned", "closes_unopened_reasoning", "fault_in", "without_markers"]
