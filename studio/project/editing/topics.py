"""Add to a suspect's testimony from a question that was asked."""

from studio.language.text import split_words
from studio.project.editing.creating import file_id, list_path
from studio.project.yaml_text import edits
from studio.schema.cases import Suspect
from studio.schema.problems import StudioError, no_such

_WORDS_IN_AN_ID = 2


def suggested_id(question: str) -> str:
    """Suggest a topic's id from a question's last main words or, in Korean, its first."""
    main = [word.text for word in split_words(question) if not word.is_minor]
    return "-".join(main[-_WORDS_IN_AN_ID:] if question.isascii() else main[:_WORDS_IN_AN_ID])


def with_topic(text: str, suspect: Suspect, name: str, question: str, says: str) -> tuple[str, str]:
    """Add a topic. Returns the edited text and the topic's id."""
    topic = file_id(name)
    if suspect.topic(topic):
        raise StudioError(
            f"{suspect.name} already has the topic “{topic}”. Pick it above, or choose another name."
        )
    if not says:
        raise StudioError("Write what they answer.")
    entry: edits.Value = {"id": topic, "asked": [question], "says": says}
    return edits.insert_item(text, list_path(suspect, "testimony"), len(suspect.testimony), entry), topic


def with_question(text: str, suspect: Suspect, topic: str, question: str) -> str:
    entry = suspect.topic(topic)
    if entry is None:
        raise StudioError(no_such("topic", topic, (known.id for known in suspect.testimony)))
    if question in entry.asked:
        return text
    path = entry.asked[-1].source.path if entry.asked else (*entry.id.source.path[:-1], "asked")
    if isinstance(place := path[-1], int):
        return edits.insert_item(text, path[:-1], place + 1, question)
    return edits.set_value(text, path, [*map(str, entry.asked), question])
