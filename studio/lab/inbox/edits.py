"""The edits to a suspect's file that answer a group of questions."""

from collections.abc import Sequence

from studio.lab.inbox.groups import Wording
from studio.language.questions import detail_in
from studio.project.editing.entry_ids import free_id
from studio.project.editing.testimony_edits import add_question, add_topic, parsed_suspect
from studio.project.yaml_text.edits import set_value
from studio.schema.content import Content
from studio.schema.problems import StudioError
from studio.schema.records import texts_in

_SENTENCE_ENDS = tuple(".!?…。\"'”’)*")


def with_wordings(text: str, content: Content, suspect: str, topic: str, wordings: Sequence[Wording]) -> str:
    """Add the wordings to a topic's `asked`."""
    file = content.suspect(suspect).file
    for wording in wordings:
        text = add_question(text, parsed_suspect(file, text, content.language), topic, wording.text)
    return text


def with_new_topic(
    text: str, content: Content, suspect: str, wordings: Sequence[Wording], answer: str
) -> tuple[str, str]:
    """Add a topic that the wordings ask for. Returns the edited text and the topic's id."""
    speaker, (first, *others) = content.suspect(suspect), wordings
    text, topic = add_topic(text, speaker, free_id(text, first.text), first.text, answer)
    return with_wordings(text, content, suspect, topic, others), topic


def with_detail(text: str, content: Content, suspect: str, wordings: Sequence[Wording], detail: str) -> str:
    """Add a sentence to each line in which these follow-ups found nothing."""
    if not detail:
        raise StudioError("Write what they answer.")
    speaker = content.suspect(suspect)
    for wording in wordings:
        for answer in wording.answers:
            if not detail_in(_extended(answer, detail), wording.text, tuple(content.people.values())):
                raise StudioError(
                    f"“{wording.text}” would not find that sentence. Use a word of the question or name the "
                    "person, time or place outright, or else make it a topic of its own."
                )
    answers = {answer for wording in wordings for answer in wording.answers}
    entry = speaker.topic(wordings[0].topic)
    spoken = (entry.says, entry.when_broken, speaker.secrets) if entry else ()
    lines = [line for line in texts_in(spoken) if line in answers]
    if len(set(lines)) < len(answers):
        raise StudioError("That answer has just changed. Try again in a moment.")
    for line in lines:
        text = set_value(text, line.source.path, _extended(line, detail))
    return text


def _extended(answer: str, detail: str) -> str:
    answer = answer.rstrip()
    return f"{answer}{'' if answer.endswith(_SENTENCE_ENDS) else '.'} {detail}"
