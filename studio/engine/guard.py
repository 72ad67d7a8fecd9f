"""The slower checks on a model's reply, which need the text models."""

from collections.abc import Sequence
from dataclasses import replace

from studio.engine import secrets
from studio.engine.moment import Moment
from studio.engine.quick_checks import Check, Outcome, fault
from studio.engine.recall import Recall, reader_of
from studio.engine.statements import testimony_claims
from studio.language.claims.clashes import Clash, clashes
from studio.language.claims.model import Claim
from studio.language.claims.reading import claims_in
from studio.language.paraphrases import Paraphrase, confession_in, paraphrase_of
from studio.language.sentences import language_of, spoken
from studio.schema.cases import Testimony
from studio.schema.ports import Models, TextModels
from studio.schema.validator import CheckMode, CheckName

_DECIDED = 0.8

_PARAPHRASES: Recall[Paraphrase | None] = Recall()
_CLASHES: Recall[list[Clash]] = Recall()
_OWNED: Recall[list[tuple[Testimony, Claim]]] = Recall(most=64)


def guarded(
    checks: Sequence[Check], reply: str, moment: Moment, models: Models, reworded: bool = False
) -> tuple[Check, ...]:
    """The quick checks, with what the models see in place of what words alone showed.

    A `reworded` reply was asked only to say the topic's line, so it must keep to that even when it is a lie.
    """
    reader = models(language_of(reply))
    if reader is None or not reply.strip():
        return tuple(checks)
    by_name = {check.name: check for check in checks}
    rules = moment.character.content.skills.validator.checks
    claims = claims_in(reply, True, moment.asked, moment.character.names)
    if by_name[CheckName.LEAK].outcome is Outcome.PASS and (leak := _leak(reply, claims, moment, reader)):
        by_name[CheckName.LEAK] = fault(CheckName.LEAK, leak, "retry_leak", moment)
    delivery = by_name.get(CheckName.DELIVERY)
    if moment.must_say and delivery and delivery.outcome is not Outcome.OFF:
        inferences = [reader.infer(spoken(reply), line) for line in moment.must_say]
        # A reply that tells a story and then takes it back goes against both lines, as it should.
        is_exempt = moment.stands_by != moment.must_say or _quotes(reply, moment)
        if any(inference.contradiction > _DECIDED for inference in inferences) and not is_exempt:
            message = "It goes against the scripted line."
            by_name[CheckName.DELIVERY] = fault(CheckName.DELIVERY, message, "retry_delivery", moment)
        elif all(inference.entailment > _DECIDED for inference in inferences) and delivery.feedback:
            message = "The scripted line is delivered, in other words."
            by_name[CheckName.DELIVERY] = replace(
                delivery, outcome=Outcome.PASS, message=message, feedback=None
            )
    if rules[CheckName.TESTIMONY].mode is CheckMode.OFF:
        by_name[CheckName.TESTIMONY] = Check(CheckName.TESTIMONY, Outcome.OFF, "Turned off.")
    elif not moment.must_say:
        kept = Check(CheckName.TESTIMONY, Outcome.PASS, "It keeps to their truthful testimony.")
        against = _against_testimony(claims, moment, models, reworded)
        by_name[CheckName.TESTIMONY] = (
            fault(CheckName.TESTIMONY, against, "retry_testimony", moment) if against else kept
        )
    return tuple(by_name.values())


def _quotes(reply: str, moment: Moment) -> bool:
    """A climbdown such as "I said the inn. It was the mill." can seem to contradict itself."""
    return all(" ".join(line.split()) in " ".join(reply.split()) for line in moment.must_say)


def _leak(reply: str, claims: Sequence[Claim], moment: Moment, reader: TextModels) -> str | None:
    locked = secrets.locked(moment.state, moment.character)
    asked = (tuple(secret.fact for secret in locked), moment.asked, reply, tuple(moment.sayable), reader)
    if found := _PARAPHRASES.now(asked, lambda: paraphrase_of(*asked)):
        return f"“{found.sentence}” gives away the locked secret {locked[found.fact].id}, in other words."
    if not moment.may_confess and (sentence := confession_in(claims, reader)):
        return f"“{sentence}” is a confession that no secret unlocked."
    return None


def _against_testimony(claims: Sequence[Claim], moment: Moment, models: Models, reworded: bool) -> str | None:
    character = moment.character
    told = {topic for secret in character.suspect.secrets for topic in secret.replaces}
    binding = [e for e in character.suspect.testimony if not (e.lie or e.broken_by or e.id in told)]
    if reworded and moment.answer and moment.answer.entry not in binding:
        binding.append(moment.answer.entry)
    owned = _OWNED.now(
        (character, moment.shown.state, *(entry.id for entry in binding)),
        lambda: [(e, c) for e in binding for c in testimony_claims(e, e.line(moment.shown.state), character)],
    )
    # Where the writer has them say it, it is a lie that was meant.
    scripted = {claim.text for answer in moment.answers for claim in claims_in(answer.line, True)}
    own = [claim for claim in claims if not claim.remark and claim.text not in scripted]
    least = character.tuning.contradictions.confidence_above
    earlier = tuple(claim for _, claim in owned)
    key = (earlier, tuple(own), least, reader_of(" ".join(claim.text for claim in own), models))
    for clash in _CLASHES.now(key, lambda: clashes(earlier, own, models, least)):
        entry, claim = owned[clash.earlier]
        return f"“{clash.later.sentence}” goes against their testimony on {entry.id}: “{claim.sentence}”"
    return None
