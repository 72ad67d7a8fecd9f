"""Find the route to one goal, play it for real, and say only as much of it as is proved."""

import asyncio
import math
from contextlib import suppress

from studio.analysis.solver.effort import Effort, OutOfBudget
from studio.analysis.solver.facts import Facts, facts_in
from studio.analysis.solver.phrasebook import Phrasebook
from studio.analysis.solver.reach import Reach
from studio.analysis.solver.remaining_work import Goal
from studio.analysis.solver.report import Route, RouteStatus
from studio.analysis.solver.scripting import plan_of
from studio.analysis.solver.search import Search
from studio.analysis.solver.simulator import Move, TurnSimulator
from studio.analysis.solver.tidying import tidied
from studio.backends.factory import understudy_only
from studio.engine.character import Character
from studio.engine.interrogation import Question
from studio.engine.question_reading import QuestionReading, interpret_question
from studio.playtest.plans.runner import play_plan
from studio.schema.phrasing import counted
from studio.schema.plans import Plan
from studio.schema.ports import Models
from studio.schema.problems import StudioError

_MOST_TRIALS = 4
_SHARE_FOR_SHORTENING = 0.2
_EXHAUSTED = "no run of questions, evidence and waiting meets all its conditions at once"
_NOT_ALL_TRIED = "nothing that the solver tried leads there, but it could not try every wording and move"
_UPSET = "each route that was found is upset by a contradiction in the spoken words"


class RouteFinder:
    def __init__(
        self, stage: TurnSimulator, models: Models, budget: int, effort: Effort, runner: asyncio.Runner
    ) -> None:
        self._stage, self._budget, self._effort, self._runner = stage, budget, effort, runner
        self._model_set = understudy_only(models)
        self._phrasebook = Phrasebook(stage, self._hear)

    def route(self, title: str, goal: Facts, reach: Reach) -> Route:
        quest = Goal(goal, self._stage, reach)
        for _ in range(_MOST_TRIALS):
            search = Search(quest, self._phrasebook, self._effort)
            self._effort.allow(self._budget)
            try:
                found = search.run()
            except OutOfBudget:
                steps = counted(self._budget, "step")
                return Route(RouteStatus.UNKNOWN, reason=f"the search stopped at its budget of {steps}")
            if found is None and search.missed_nothing_under(math.inf):
                return self._not_found(quest, Route(RouteStatus.NEVER, reason=_EXHAUSTED))
            if found is None:
                return self._not_found(quest, Route(RouteStatus.UNKNOWN, reason=_NOT_ALL_TRIED))
            moves, is_shortest = self._shortened(tidied(found, quest, self._phrasebook, self._effort), quest)
            plan = plan_of(title, moves, quest, self._phrasebook, self._effort)
            try:
                if self._runner.run(self._holds_up(plan, moves, goal)):
                    return Route(RouteStatus.REACHED, plan, is_shortest)
            except StudioError as fault:
                return Route(RouteStatus.UNKNOWN, reason=f"its plan cannot be played ({fault})")
        return Route(RouteStatus.UNKNOWN, reason=_UPSET)

    def _not_found(self, quest: Goal, route: Route) -> Route:
        """Leave in doubt a goal that depends on suspicion, which the search does not move in every way."""
        if not quest.takes_suspicion:
            return route
        others = "Another setting, or a lie that is caught in words, may give the suspicion that it needs"
        return Route(
            RouteStatus.UNKNOWN, reason=f"{route.reason}, assuming {self._stage.assumptions}. {others}"
        )

    def _shortened(self, moves: list[Move], quest: Goal) -> tuple[list[Move], bool]:
        search = Search(quest, self._phrasebook, self._effort, under=len(moves))
        self._effort.allow(int(self._budget * _SHARE_FOR_SHORTENING))
        with suppress(OutOfBudget):
            if shorter := search.run():
                moves = tidied(shorter, quest, self._phrasebook, self._effort)
            return moves, search.missed_nothing_under(len(moves))
        return moves, False

    async def _holds_up(self, plan: Plan, moves: list[Move], goal: Facts) -> bool:
        """The search knows nothing of contradictions in words. A line that causes one is not used again."""
        facts, upsetting, as_expected = set(self._stage.at_start), [], True
        steps = play_plan(self._stage.content, plan, self._model_set)
        for move in moves:
            step = await anext(steps)
            self._effort.report()
            facts |= facts_in(step.turn.after)
            if any(caught.evidence is None for caught in step.turn.contradictions):
                upsetting.append(move)
            if step.failures:
                as_expected = False
                break
        if as_expected and goal <= facts:
            return True
        for move in upsetting:
            self._phrasebook.avoid(move.suspect, move.line)
        return False

    def _hear(self, character: Character, words: str) -> QuestionReading:
        self._effort.report()
        opening = self._stage.seats[character.id].opening.state
        return self._runner.run(interpret_question(character, opening, Question(words), self._model_set))
