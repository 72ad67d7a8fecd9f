"""Play a scene on many seeds, to see that attention finds the killer and that style does not."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from studio.engine.crowd.answers import CrowdAnswer, answer_of
from studio.engine.crowd.casting import ActorRole, Casting, cast_crowd
from studio.engine.crowd.evidence_bag import EvidenceBag
from studio.engine.crowd.scene_layout import SceneLayout
from studio.engine.crowd.turn_input import heated, silent_cue
from studio.language.text import count_words, markers_in, style_of
from studio.schema.terms import State

SEEDS = 1000
MAX_SEEDS = 100_000
GUESSES = ("longest", "shortest", "most_nervous")

_ASKINGS = 2


@dataclass
class Fairness:
    """It grows as the seeds are played."""

    limit: float
    actors: int
    seeds: int = 0
    missed: list[int] = field(default_factory=list)
    """The seeds on which the thorough player could not single out the killer."""
    wins: dict[str, float] = field(default_factory=lambda: dict.fromkeys(GUESSES, 0))
    """A guess that ties between several actors wins its share of one game."""
    wins_after_props: dict[str, float] = field(default_factory=lambda: dict.fromkeys(GUESSES, 0))
    false_flags: int = 0
    """Conflicts between two innocents' words, which sow doubt."""

    def rate(self, guess: str, after_props: bool = False) -> float:
        return (self.wins_after_props if after_props else self.wins)[guess] / max(self.seeds, 1)

    @property
    def best_guess(self) -> float:
        return max(self.rate(guess, after) for guess in GUESSES for after in (False, True))

    @property
    def is_fair(self) -> bool:
        return not self.missed and self.best_guess <= self.limit


def measure(scene_layout: SceneLayout, seeds: range) -> Fairness:
    *_, report = measuring(scene_layout, seeds)
    return report


def measuring(scene_layout: SceneLayout, seeds: range) -> Iterator[Fairness]:
    """The report so far, after each seed."""
    report, player = (
        Fairness(scene_layout.rules.most_by_style, len(scene_layout.scene.actors)),
        Player(scene_layout),
    )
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
        for wins, answers in (
            (report.wins, player.at_first(casting)),
            (report.wins_after_props, first_answers),
        ):
            for guess, score in player.guesses.items():
                wins[guess] += _share_of_win(
                    {name: score(one) for name, one in answers.items()}, casting.killer
                )
        report.seeds += 1
        yield report


class Player:
    """Hears what the understudy would say. No turn is played out, since that would take minutes."""

    def __init__(self, scene_layout: SceneLayout) -> None:
        self._states: dict[tuple[str, bool], list[State]] = {}
        patterns = scene_layout.content.skills.emotions[State.NERVOUS].universal_patterns
        markers = tuple(marker for group in patterns.values() for marker in group)
        self.guesses: dict[str, Callable[[CrowdAnswer], float]] = {
            "longest": lambda answer: count_words(answer.text),
            "shortest": lambda answer: -count_words(answer.text),
            "most_nervous": lambda answer: sum(_nerves(line, markers) for line in answer.lines),
        }

    def at_first(self, casting: Casting) -> dict[str, CrowdAnswer]:
        """Everyone's first answer, with nothing inspected."""
        parts = casting.parts.items()
        return {
            name: answer_of(casting, part, 0, self._shown(casting, part)[0], None) for name, part in parts
        }

    def play(self, casting: Casting) -> tuple[EvidenceBag, dict[str, CrowdAnswer]]:
        """Inspect everything, and ask everyone twice. Gives the bag and the first answers."""
        bag, first_answers = EvidenceBag(casting.scene_layout), dict[str, CrowdAnswer]()
        for prop in casting.scene_layout.scene.props:
            bag.add_prop(prop)
        for name, part in casting.parts.items():
            news = (prop for prop in reversed(bag.props) if prop.id in part.hears_of)
            for asked_before, state in enumerate(self._shown(casting, part)):
                answer = answer_of(casting, part, asked_before, state, next(news, None))
                bag.add_answer(part, asked_before + 1, answer, answer.text)
                first_answers.setdefault(name, answer)
        return bag, first_answers

    def _shown(self, casting: Casting, part: ActorRole) -> list[State]:
        """An answer's state follows from the profile and guilt alone, so the rules run once for each."""
        key = (str(part.profile.name), part.actor.id == casting.killer)
        if key not in self._states:
            self._states[key], state = [], None
            for _ in range(_ASKINGS):
                context = silent_cue(casting, part, state).context()
                self._states[key].append(context.shown.state)
                state = heated(context.state, context.character)
        return self._states[key]


@lru_cache(maxsize=65_536)
def _nerves(line: str, markers: tuple[str, ...]) -> int:
    style = style_of(line)
    return len({*style.hesitant, *markers_in(markers, line)}) + style.pauses


def _share_of_win(scores: Mapping[str, float], killer: str) -> float:
    best = max(scores.values())
    return (scores[killer] == best) / sum(score == best for score in scores.values())
