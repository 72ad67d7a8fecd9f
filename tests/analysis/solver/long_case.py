"""A large case: a row of suspects, each of whom has to be broken for the evidence against the next."""

from tests.builders import memory, small_case

_THINGS = "ladder kettle garden letter bridge window candle saddle market cellar pocket hammer".split()  # noqa: SIM905


def long_case(suspects, windows=True):
    files, pieces = {}, [{"id": "clue0"}]
    for number in range(suspects):
        clue, slip, prize = f"clue{number}", f"slip{number}", f"clue{number + 1}"
        pieces += [{"id": slip, "available": False}, {"id": prize, "available": False}]
        testimony = [
            {"id": thing, "asked": [f"Tell me about the {thing}."], "says": "I could not say."}
            for thing in _THINGS
        ]
        testimony[0] |= {"lie": True, "broken_by": [clue], "when_broken": "Very well."}
        testimony[1] |= {"lie": True, "broken_by": [slip], "when_broken": "So be it."}
        testimony[2] |= {"grants": [slip]}
        window = ({"min_suspicion": 70}, {"max_suspicion": 5}, {"min_suspicion": 40, "max_suspicion": 50})
        unlock = {
            "broken": _THINGS[:2],
            "prompted_by": [_THINGS[3]],
            **(window[number % 3] if windows else {}),
        }
        files[f"cases/mill/memories/fear{number}.yaml"] = memory(
            "rope", evidence=[clue], suspicion_modifier=12, cooldown_turns=3
        )
        files[f"cases/mill/suspects/s{number:02}.yaml"] = {
            "name": f"Number {number}",
            "archetype": "miller",
            "memories": [f"fear{number}"],
            "testimony": testimony,
            "secrets": [{"id": "truth", "says": "I hid it.", "unlock": unlock, "grants": [prize]}],
        }
    proof = [f"s{number:02}.truth" for number in range(suspects)]
    return small_case(files=files, case={"evidence": pieces, "solution": {"proof": proof}})
