"""Seeded random cases, and a plain breadth-first search to hold the solver against."""

import random
from itertools import combinations, product

from studio.analysis.solver.facts import evidence
from studio.analysis.solver.simulator import Move, TurnSimulator, Utterance
from tests.builders import ACCUSE, NEUTRAL, SYMPATHISE, memory, small_case

QUESTIONS = {
    "night": "Where were you last night?",
    "money": "Who paid for the new millstone?",
    "dog": "Why did the dog stay silent?",
}


def random_case(seed, names=("ada", "bram"), pieces=3, topics=2, secrets=2, bounds=0.4):
    dice = random.Random(seed)
    items = [f"clue{number}" for number in range(pieces)]
    asked, told = list(QUESTIONS)[:topics], [f"secret{number}" for number in range(secrets)]

    def some(options, chance):
        return (
            dice.sample(options, dice.choice((1, 1, min(2, len(options))))) if dice.random() < chance else []
        )

    def conditions(depth):
        least = dice.choice((10, 25, 40, 60))
        windows = (
            {"min_suspicion": least},
            {"max_suspicion": dice.choice((0, 5, 20))},
            {"min_suspicion": least, "max_suspicion": least + dice.choice((0, 4, 15))},
        )
        keys = {
            "topics": some(asked, 0.3),
            "broken": some(asked, 0.15),
            "evidence": some(items, 0.4),
            "secrets": some(told, 0.12),
            "prompted_by": some([*asked, *items, "sympathetic", "direct_accusation"], 0.5),
            "any": [conditions(depth + 1) for _ in range(2)] if not depth and dice.random() < 0.2 else [],
        }
        window = dice.choice(windows) if dice.random() < bounds else {}
        return {**{key: value for key, value in keys.items() if value}, **window}

    def entry(topic):
        return {
            "id": topic,
            "asked": [QUESTIONS[topic]] * (dice.random() < 0.85),
            "says": "I could not say.",
            "raised_by": some(items, 0.3),
            "broken_by": some(items, 0.6),
            "when_broken": "Very well.",
            "grants": some(items, 0.3),
        }

    def secret(name):
        keys = {"unlock": conditions(0), "grants": some(items, 0.5), "replaces": some(asked, 0.15)}
        return {"id": name, "fact": "You hid it.", "says": "I hid it.", **keys}

    files = {}
    for name in names:
        effects = {"suspicion_modifier": dice.choice((-10, 12, 20)), "cooldown_turns": dice.choice((0, 2))}
        files[f"cases/mill/memories/{name}-fear.yaml"] = memory("rope", evidence=some(items, 0.5), **effects)
        files[f"cases/mill/suspects/{name}.yaml"] = {
            "name": name.title(),
            "archetype": "miller",
            "guilty": name == names[0],
            "role": "witness" if dice.random() < 0.1 else "suspect",
            "memories": some([f"{name}-fear"], 0.5),
            "testimony": [entry(topic) for topic in asked],
            "secrets": [secret(each) for each in told],
        }
    case = {
        "evidence": [{"id": item, "available": item == items[0] or dice.random() < 0.3} for item in items],
        "solution": {"proof": [f"{name}.{dice.choice([*told, *told, *asked])}" for name in names]},
    }
    content = small_case(files=files, case=case)
    assert not content.broken_suspects
    return content


def breadth_first(content, depth, waits=(0,)):
    """The facts of every run of up to so many turns, with its length. Any words are taken to exist."""
    stage = TurnSimulator(content)
    items = [str(item.id) for item in content.case.evidence]
    handfuls = [pick for size in range(len(items) + 1) for pick in combinations(items, size)]
    moves = [
        Move(name, Utterance(words, kind, topic), pick, seconds)
        for name, seat in stage.seats.items()
        for words in ("", *seat.character.armed.keywords)
        for topic in (None, *(str(entry.id) for entry in seat.character.suspect.testimony if entry.asked))
        for kind, pick, seconds in product((ACCUSE, NEUTRAL, SYMPATHISE), handfuls, waits)
    ]
    names = list(stage.seats)
    layer = {tuple(seat.opening for seat in stage.seats.values())}
    seen, turns_to = set(layer), {}
    for turns in range(depth + 1):
        following = set()
        for positions in layer:
            facts = stage.at_start.union(*(position.facts for position in positions))
            turns_to.setdefault(facts, turns)
            in_hand = {item for item in items if evidence(item) in facts}
            for move in moves if turns < depth else ():
                if in_hand.issuperset(move.evidence):
                    seat = names.index(move.suspect)
                    after = stage.seats[move.suspect].after(positions[seat], move)
                    following.add((*positions[:seat], after, *positions[seat + 1 :]))
        layer = following - seen
        seen |= layer
    return turns_to
