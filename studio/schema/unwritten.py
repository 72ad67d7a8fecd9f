"""Keep the instructions that a new file starts with out of every prompt."""

import re

from pydantic import ValidationInfo

from studio.schema.problems import warning
from studio.schema.text import Text

# Files keep these for ever, so a sentence stays here even once no template has it.
_SENTENCES = (
    "Describe this kind of person, and address the actor as “you”.",
    "Say what everyone knows about the death.",
    "Every suspect's actor is told this.",
    "Describe how this state shows in the suspects who list this variant.",
    "Describe what the victim was to them.",
    "With no triggers, this memory is always on.",
    "Describe how a suspect with this tactic handles questions.",
    "Describe how such a bystander handles questions.",
)
_INSTRUCTION = re.compile("|".join(r"\s+".join(map(re.escape, one.split())) for one in _SENTENCES))


def without_instructions(text: Text, info: ValidationInfo) -> Text:
    """Drop a template's instructions from a field, and list a problem if it held any."""
    if not _INSTRUCTION.search(text):
        return text
    if info.context is not None:
        message = "This is still the template's text, which no actor or player is given. Write your own."
        info.context.append(warning("unwritten", text.source, message))
    return Text.at(_INSTRUCTION.sub("", text).strip(), text.source)
