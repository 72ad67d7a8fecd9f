"""Check lines for placeholders that nothing would fill, and for those that they cannot do without."""

from collections.abc import Iterable, Iterator, Sequence

from studio.schema import crowd_profiles, question_sets
from studio.schema.crowd_profiles import CrowdProfile
from studio.schema.problems import Problem, did_you_mean, error, warning
from studio.schema.question_sets import QuestionSet
from studio.schema.text import Text


def question_set_placeholders(question_set: QuestionSet) -> Iterator[Problem]:
    yield from unfilled(question_set.questions, [])
    for occasion, lines in question_set.reactions.items():
        name = question_sets.PLACEHOLDERS.get(occasion)
        yield from unfilled(lines, [name] if name else [])


def profile_placeholders(profile: CrowdProfile) -> Iterator[Problem]:
    names = crowd_profiles.PLACEHOLDERS
    for lines in profile.says.values():
        yield from unfilled(lines, names["says"])
    for key in ("alibis", "nearby", "inspected"):
        yield from unfilled(getattr(profile, key), names[key])
    for line in filter(None, profile.alibis):
        if "PLACE" not in line.placeholders():
            message = "This alibi has no {{PLACE}}, so the player would not hear where they were."
            yield error("no-place", line.source, message)


def unfilled(lines: Iterable[Text], filled: Sequence[str]) -> Iterator[Problem]:
    for line in lines:
        for name in line.placeholders():
            if name not in filled:
                message = f"Nothing fills in “{name}” here, so it is said as written."
                yield warning("unknown-placeholder", line.source, message + did_you_mean(name, filled))
