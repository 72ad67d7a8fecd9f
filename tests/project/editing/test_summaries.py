"""A closed row's summary goes by what each field holds, not by what its text looks like."""

import pytest

from studio.project.editing.outline import summary
from studio.project.yaml_text.tree import parse
from studio.schema.cases import Suspect
from studio.schema.shapes import field_shapes


@pytest.mark.parametrize(
    ("entry", "summed_up"),
    [
        *((f"{{lie: {word}, says: At home.}}", "lie · At home.") for word in ("true", "yes", "On", "1")),
        *((f"{{lie: {word}, says: At home.}}", "At home.") for word in ("False", "no", "off", "")),
        (f"{{says: {'a' * 300}, lie: yes}}", f"lie · {'a' * 194}"),
        ("{lie: perhaps}", "lie: perhaps"),
        ("{says: false, asked: [true, yes]}", "false · true · yes"),
        ("{says: {NERVOUS: true}}", "true"),
        ("{says: {en: no, ko: 아니요}}", "no"),
        ("{<<: {lie: y}, colour: false}", "lie · false"),
    ],
)
def test_a_flag_is_named_when_it_is_set_and_text_stays_text(entry, summed_up):
    testimony = field_shapes(Suspect)["testimony"]
    for text, shape in ((entry, testimony.item), (entry, testimony), (f"[{entry}]", testimony)):
        assert summary(parse(text), shape) == summed_up
