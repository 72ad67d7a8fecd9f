"""A crowd's tells, conflicts and fairness in words, for the window and the command line alike."""

from studio.analysis.crowd.fairness import GUESSES, Fairness
from studio.engine.crowd.casting import Casting, Tell
from studio.engine.crowd.evidence_bag import CrowdConflict
from studio.language.text import capitalised
from studio.schema.scenes import Placed, TellKind

TITLES = {
    TellKind.CHANGE: "A changed story",
    TellKind.KNOWLEDGE: "Knows too much",
    TellKind.DISPROVED: "A prop says otherwise",
    None: "One word against another",
}
_SEEDS_NAMED = 5


def name_of(thing: Placed) -> str:
    return capitalised(thing.label)


def tell_text(tell: Tell, casting: Casting) -> str:
    first, later = casting.parts[casting.killer].alibis
    if tell.prop is None:
        return f"Claims {first.label} at first, and {later.label} when asked again."
    if tell.slip:
        return f"Asked again, knows too much of {tell.prop.label}: “{tell.slip}”"
    false = next(place for place in (first, later) if place.id in tell.prop.rules_out)
    return f"Claims {false.label}, which is ruled out by {tell.prop.label}."


def conflict_text(conflict: CrowdConflict) -> str:
    speaker, claims = name_of(conflict.said.speaker), conflict.claims
    if conflict.prop and conflict.giveaway:
        return f"{speaker} spoke of “{conflict.giveaway}”, which you learned only from {conflict.prop.label}."
    if conflict.prop:
        return f"{speaker} claims {claims[0].where.label}, which is ruled out by {conflict.prop.label}."
    if conflict.kind:
        return f"{speaker} claimed {claims[0].where.label}, and then {claims[1].where.label}."
    own, hearsay = sorted(claims, key=lambda claim: not claim.is_own)
    return (
        f"{name_of(own.who)} claims {own.where.label}, "
        f"but {hearsay.said.speaker.label} says {hearsay.where.label}."
    )


def fairness_verdict(report: Fairness) -> str:
    if report.missed:
        seeds = ", ".join(map(str, report.missed[:_SEEDS_NAMED]))
        return (
            f"Not fair: the conflicts do not single out the killer on seeds such as {seeds}. "
            "Look for a giveaway that civilians say too."
        )
    if report.is_fair:
        return "Fair: attention always finds the killer, and style does not."
    advice = (
        f"With {report.actors} actors, even a blind guess wins {1 / report.actors:.0%}: add more."
        if 1 / report.actors > report.limit
        else "Make the killer's own lines more like the civilians'."
    )
    return f"Not fair: a guess from style wins {report.best_guess:.1%}, above {report.limit:.0%}. {advice}"


def fairness_rows(report: Fairness) -> list[tuple[str, str]]:
    guesses = [
        (f"Guess the {guess.replace('_', ' ')}{suffix}", f"{report.rate(guess, after_props):.1%}")
        for after_props, suffix in ((False, ""), (True, ", props inspected"))
        for guess in GUESSES
    ]
    return [
        ("Inspect all and ask twice", f"{report.seeds - len(report.missed):,} of {report.seeds:,}"),
        *guesses,
        ("Guess blindly", f"{1 / report.actors:.1%}"),
        ("Flags on innocents, a game", f"{report.false_flags / report.seeds:.1f}"),
    ]
