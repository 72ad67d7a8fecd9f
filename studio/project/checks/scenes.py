"""Check that a crowd scene can be cast, and that its killer can be found."""

from collections.abc import Iterator, Sequence
from math import isclose

from studio.language.text import phrases_in
from studio.project.checks.cases import repeated_ids
from studio.project.checks.layers import unfilled
from studio.project.kinds import is_shipped
from studio.schema.content import Skills
from studio.schema.crowd_profiles import CrowdProfile
from studio.schema.phrasing import counted
from studio.schema.problems import Problem, error, warning
from studio.schema.scenes import MAX_ACTORS, Scene
from studio.schema.text import Source, Text

# Three thirds, each written to one decimal place.
_ROUNDING = 0.0015


def scene_problems(scene: Scene, skills: Skills) -> Iterator[Problem]:
    if len(scene.actors) > MAX_ACTORS:
        message = f"The scene has {len(scene.actors):,} actors, and the limit is {MAX_ACTORS:,}."
        yield error("too-large", _at(scene, "actors"), message)
        return
    yield from repeated_ids(scene.placed())
    yield from _missing_parts(scene, skills)
    yield from _share_problems(scene)
    yield from _line_problems(scene, skills)
    yield from _giveaway_problems(scene, skills)
    yield from unfilled((*scene.talk, *(line for prop in scene.props for line in prop.slips)), ["WHEN"])
    yield from unfilled((line for vignette in scene.vignettes for line in vignette.remarks), ["THING"])
    yield from unfilled((line for prop in scene.props for line in prop.killer_says), ["PROP"])


def _at(scene: Scene, key: str) -> Source:
    return scene.sources.get(key) or Source(scene.file)


def _missing_parts(scene: Scene, skills: Skills) -> Iterator[Problem]:
    if len(scene.actors) < 2:
        yield error("no-crowd", _at(scene, "actors"), "A crowd needs at least two “actors”.")
    if not scene.open_vignettes:
        message = "Everyone needs an alibi, so add one of the “vignettes” that no prop rules out."
        yield error("no-vignettes", _at(scene, "vignettes"), message)
    minimum, possible = skills.tuning.crowd.tells.min, len(scene.possible_tells())
    if not scene.props:
        message = "The scene has no “props”, so there is nothing to inspect."
        yield error("no-props", _at(scene, "props"), message)
    elif possible < minimum and scene.open_vignettes:
        message = (
            f"The killer needs {minimum:g} tells, and the scene allows {possible}. There is one for each of: "
            "two vignettes that no prop rules out, a prop with “slips”, and a prop with “rules_out”."
        )
        yield error("few-tells", _at(scene, "props"), message)


def _share_problems(scene: Scene) -> Iterator[Problem]:
    total = sum(share for name, share in scene.shares.items() if name)
    if not any(isclose(total, whole, rel_tol=_ROUNDING) for whole in (1, 100)):
        percentage = total * 100 if all(share < 1 for share in scene.shares.values()) else total
        yield error("shares", _at(scene, "shares"), f"The “shares” add up to {percentage:g}%, not 100%.")


def _line_problems(scene: Scene, skills: Skills) -> Iterator[Problem]:
    enough = skills.tuning.crowd.enough_lines
    for name, civilians in scene.civilians().items():
        if profile := skills.profiles.get(name):
            speakers = civilians + 1  # The killer may be one more.
            for key, lines in _lists(profile, skills).items():
                at = next(share.source for share in scene.shares if share == name)
                at = at if is_shipped(profile.file) else profile.sources.get(key, Source(profile.file))
                whose = f"“{key}” of {name}, in {scene.label}"
                yield from _too_few(lines, 2 if key in ("says", "alibis") else 0, speakers, enough, whose, at)
    if any(prop.slips for prop in scene.props):
        yield from _too_few(scene.talk, 1, len(scene.actors), enough, "“talk”", _at(scene, "talk"))


def _lists(profile: CrowdProfile, skills: Skills) -> dict[str, Sequence[Text]]:
    """The lists of lines that everyone with the profile draws on in their first two answers."""
    start = skills.tuning.innocent.start if profile.temper.start is None else profile.temper.start
    return {
        "says": profile.openings(skills.band(start)),
        "alibis": profile.alibis,
        "nearby": profile.nearby,
        "inspected": profile.inspected,
    }


def _too_few(
    lines: Sequence[Text], minimum: int, speakers: int, enough: int, whose: str, at: Source
) -> Iterator[Problem]:
    count, wanted = len(set(filter(None, lines))), max(min(speakers, enough), minimum)
    if count < wanted:
        has = counted(count, "different line")
        message = f"{speakers} people share the {has} under {whose}. Write at least {wanted}."
        yield error("too-few-lines", at, message) if count < minimum else warning("few-lines", at, message)


def _giveaway_problems(scene: Scene, skills: Skills) -> Iterator[Problem]:
    for prop in scene.props:
        for slip in filter(None, prop.slips):
            if not phrases_in(prop.giveaways, slip):
                message = "This slip holds none of the prop's “giveaways”, so it would give nothing away."
                yield error("no-giveaway", slip.source, message)
    giveaways = {str(phrase): phrase.source for prop in scene.props for phrase in prop.giveaways}
    for line in _said_by_anyone(scene, skills) if giveaways else ():
        for phrase in phrases_in(list(giveaways), line):
            message = f"Anyone may say “{phrase}”, on {line.source}, so it does not give the killer away."
            yield warning("common-giveaway", giveaways[phrase], message)


def _said_by_anyone(scene: Scene, skills: Skills) -> Iterator[Text]:
    yield from (*scene.talk, *(thing.label for thing in scene.placed()))
    for vignette in scene.vignettes:
        yield from vignette.remarks
    for profile in filter(None, map(skills.profiles.get, scene.shares)):
        for lines in (*profile.says.values(), profile.alibis, profile.nearby, profile.inspected):
            yield from lines
