"""Play a scene on many seeds, to see that attention finds the killer and that style does not."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from studio.engine.crowd.answers import CrowdAnswer, answer_of
from studio.engine.crowd.casting import ActorRole, Casting, cast_crowd
from studio.engine.crowd.evidence_bag import EvidenceBag
from studio.engine.crowd.scene_layout import SceneLayout
from studio.engine.crowd.turn_input import heated, unanswered_input
from studio.language.text import count_words, markers_in, style_of
from studio.schema.terms import State

SEEDS = 1000
MAX_SEEDS = 100_000
GUESSES = ("longest", "shortest", "most_nervous")

_TIMES_ASKED = 2


@dataclass
class Fairness:
    """The running totals of a scene's games, one for each seed."""

    limit: float
    actors: int
    seeds: int = 0
    missed: list[int] = field(default_factory=list)
    """The seeds on which the thorough player could not single out the killer."""
    wins: dict[str, float] = field(default_factory=lambda: dict.fromkeys(GUESSES, 0))
    """The games that each guess won. A tie between several actors wins its share of one game."""
    wins_after_props: dict[str, float] = field(default_factory=lambda: dict.fromkeys(GUESSES, 0))
    false_flags: int = 0
    """The number of conflicts between two innocents' words, which sow doubt."""

    def rate(self, guess: str, after_props: bool = False) -> float:
        return (self.wins_after_props if after_props else self.wins)[guess] / max(self.seeds, 1)

    @property
    def best_guess(self) -> float:
        return max(self.rate(guess, after) for guess in GUESSES for after in (False, True))

    @property
    def is_fair(self) -> bool:
        return not self.missed and self.best_guess <= self.limit


def measure(scene_layout: SceneLayout, seeds: range) -> Fairness:
    *_, report = measure_steps(scene_layout, seeds)
    return report


def measure_steps(scene_layout: SceneLayout, seeds: range) -> Iterator[Fairness]:
    """Play the seeds, and yield the report so far after each."""
    report = Fairness(scene_layout.rules.most_by_style, len(scene_layout.scene.actors))
    player = ThoroughPlayer(scene_layout)
    for seed in seeds:
        casting = cast_crowd(scene_layout, seed)
        bag, first_answers = player.play(casting)
        given_away = {conflict.said.speaker.id for conflict in bag.conflicts if conflict.kind}
        if given_away != {casting.killer}:
            report.missed.append(seed)
        report.false_flags += sum(
            all(claim.said.speaker.id != casting.killer for claim in conflict.claims)
            for conflict in bag.conflicts
            if not conflict.kind
        )
        player.guess(player.answers_before_props(casting), casting.killer, report.wins)
        player.guess(first_answers, casting.killer, report.wins_after_props)
        report.seeds += 1
        yield report


class ThoroughPlayer:
    """Plays a scene against the understudy's answers. It plays no full turns, which would take minutes."""

    def __init__(self, scene_layout: SceneLayout) -> None:
        self._states: dict[tuple[str, bool], list[State]] = {}
        patterns = scene_layout.content.skills.emotions[State.NERVOUS].universal_patterns
        markers = tuple(marker for group in patterns.values() for marker in group)
        self._scorers: dict[str, Callable[[CrowdAnswer], float]] = {
            "longest": lambda answer: count_words(answer.text),
            "shortest": lambda answer: -count_words(answer.text),
            "most_nervous": lambda answer: sum(_nervousness(line, markers) for line in answer.lines),
        }

    def answers_before_props(self, casting: Casting) -> dict[str, CrowdAnswer]:
        """Return everyone's first answer, with nothing inspected."""
        return {
            name: answer_of(casting, role, 0, self._shown_states(casting, role)[0], None)
            for name, role in casting.parts.items()
        }

    def play(self, casting: Casting) -> tuple[EvidenceBag, dict[str, CrowdAnswer]]:
        """Inspect everything, and ask everyone twice. Return the bag and the first answers."""
        bag, first_answers = EvidenceBag(casting.scene_layout), dict[str, CrowdAnswer]()
        for prop in casting.scene_layout.scene.props:
            bag.add_prop(prop)
        for name, role in casting.parts.items():
            new_props = (prop for prop in reversed(bag.props) if prop.id in role.hears_of)
            for asked_before, state in enumerate(self._shown_states(casting, role)):
                answer = answer_of(casting, role, asked_before, state, next(new_props, None))
                bag.add_answer(role, asked_before + 1, answer, answer.text)
                first_answers.setdefault(name, answer)
        return bag, first_answers

    def guess(self, answers: Mapping[str, CrowdAnswer], killer: str, wins: dict[str, float]) -> None:
        """Guess the killer from the answers' style in each way, and add the results to `wins`."""
        for guess, scorer in self._scorers.items():
            scores = {name: scorer(answer) for name, answer in answers.items()}
            best = max(scores.values())
            wins[guess] += (scores[killer] == best) / list(scores.values()).count(best)

    def _shown_states(self, casting: Casting, role: ActorRole) -> list[State]:
        # An answer's state follows from the profile and guilt alone, so the rules run once for each.
        key = (str(role.profile.name), role.actor.id == casting.killer)
        if key not in self._states:
            self._states[key], state = [], None
            for _ in range(_TIMES_ASKED):
                context = unanswered_input(casting, role, state).context()
                self._states[key].append(context.shown.state)
                state = heated(context.state, context.character)
        return self._states[key]


@lru_cache(maxsize=65_536)
def _nervousness(line: str, markers: tuple[str, ...]) -> int:
    """Count a line's hesitations, its pauses and the NERVOUS emotion's markers in it."""
    style = style_of(line)
    return len({*style.hesitant, *markers_in(markers, line)}) + style.pauses
