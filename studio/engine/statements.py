"""Record what a suspect has said, so that it can be held against them."""

from collections.abc import Sequence
from dataclasses import replace

from studio.engine.character import Character
from studio.engine.cross_check import models_for
from studio.engine.interrogation import Interrogation, Statement, interned
from studio.engine.knowledge import usual_line
from studio.engine.statement_index import StatementsKey, unsaid
from studio.engine.testimony import with_ids
from studio.engine.turn_context import TurnContext
from studio.language.claims import ParsedClaim, claims_in, clashes, written_claim
from studio.language.text import is_quick_to_read
from studio.schema.cases import Testimony
from studio.schema.ports import Models
from studio.support.cache import StoredCache

_WITHDRAWN: StoredCache[frozenset[int]] = StoredCache("withdrawn", frozenset[int])


def testimony_claims(entry: Testimony, line: str, character: Character) -> tuple[ParsedClaim, ...]:
    """The claims that the writer filled in, and what else the line says."""
    case, names = character.content.case, character.names
    read = claims_in(line, True, entry.asked[0] if entry.asked else "", names)
    written = [_quoting(written_claim(claim, line, case.places, names), read) for claim in entry.claims]
    return (*written, *(claim for claim in read if not written or not claim.where))


def _quoting(written: ParsedClaim, read: Sequence[ParsedClaim]) -> ParsedClaim:
    """Point a written claim at the sentence that names its place, so that a finding quotes only that."""
    naming = {claim.sentence for claim in read if written.where and written.where[0] in claim.where}
    return written._replace(sentence=naming.pop()) if len(naming) == 1 else written


def recorded(
    context: TurnContext, heard: Sequence[ParsedClaim], authored: bool, state: Interrogation
) -> Interrogation:
    """Add this reply's statements to the state. Testimony is added once, with its authored claims."""
    answer, made = context.answer, []
    is_given = answer and not (answer.broken or answer.retold or answer.skipped)
    topic = str(answer.entry.id) if answer and is_given else None
    if answer and topic and not answer.repeated:
        claims = testimony_claims(answer.entry, answer.line, context.character)
        # The player never heard the line's other details from an actor who put it in their own words.
        claims = tuple(claim for claim in claims if authored or claim.written)
        made.append(Statement(state.turn, str(answer.line), topic, claims, authored=True))
    if authored:
        # The understudy's stock lines and asides claim nothing in earnest.
        heard = [claim for claim in heard if context.must_say or (claim.where and not topic)]
    sentences = dict.fromkeys(claim.sentence for claim in heard)
    grouped = [tuple(claim for claim in heard if claim.sentence == sentence) for sentence in sentences]
    news = unsaid(grouped, state.statements)
    made += (Statement(state.turn, claims[0].sentence, topic, claims, authored) for claims in news)
    return replace(state, statements=(*state.statements, *map(interned, made)))


def with_volunteered(
    entries: Sequence[Testimony], state: Interrogation, character: Character
) -> Interrogation:
    """Count testimony as given, with its authored claims, though nobody asked for it."""
    made = []
    for entry in entries:
        line = usual_line(entry)
        claims = tuple(claim for claim in testimony_claims(entry, line, character) if claim.written)
        made.append(interned(Statement(state.turn, str(line), str(entry.id), claims, authored=True)))
    ids = [entry.id for entry in entries]
    return replace(
        state,
        given=with_ids(state.given, ids),
        answered=with_ids(state.answered, ids),
        statements=(*state.statements, *made),
    )


async def withdrawn(
    context: TurnContext, heard: tuple[ParsedClaim, ...], state: Interrogation, models: Models
) -> Interrogation:
    """Withdraw what a climbdown or a reveal takes back, so that keeping to the new story is no slip."""
    given_up = {answer.entry.id for answer in context.answers if answer.broken}
    given_up.update(topic for secret in context.revealed for topic in secret.replaces)
    least = context.character.tuning.contradictions.confidence_above

    def find() -> frozenset[int]:
        owners = [index for index, statement in enumerate(state.statements) for _ in statement.claims]
        earlier = [claim for statement in state.statements for claim in statement.claims]
        taken_back = {owners[clash.earlier] for clash in clashes(earlier, heard, models, least)}
        taken_back.update(index for index, old in enumerate(state.statements) if old.topic in given_up)
        return frozenset(index for index in taken_back if not state.statements[index].withdrawn)

    words = " ".join(claim.text for claim in heard)
    readers = models_for(words, models)
    key = (StatementsKey(state.statements), heard, frozenset(given_up), least, readers)
    statements = list(state.statements)
    for index in await _WITHDRAWN.in_thread(key, find, not any(readers) and is_quick_to_read(words)):
        statements[index] = interned(replace(statements[index], withdrawn=True))
    return replace(state, statements=tuple(statements))
