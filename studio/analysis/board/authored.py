"""What the writer has put on the board: the claims of testimony, lies, and what evidence shows."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from studio.analysis.board.items import BoardItem, ItemKind, person_of, place_names, place_of, with_speaker
from studio.engine.interrogation import Interrogation
from studio.language.claims import SOMEONE, Names, ParsedClaim, names_of, written_claim
from studio.language.text import sentences
from studio.schema import cases
from studio.schema.content import Content
from studio.schema.terms import State

States = Mapping[str, Interrogation]


def authored_items(content: Content, states: States) -> list[BoardItem]:
    names, items = names_of(content.case.places, content.people), []
    for speaker, suspect in content.suspects.items():
        for entry in suspect.testimony:
            if entry.claims or entry.lie:
                whole = testimony_item(content, speaker, entry, states.get(speaker))
                items += list(_claim_items(whole, entry.claims, content, names)) or [whole]
    for evidence in content.case.evidence:
        items += _claim_items(evidence_item(evidence, states), evidence.shows, content, names)
    return items


def testimony_item(
    content: Content, speaker: str, entry: cases.Testimony, state: Interrogation | None
) -> BoardItem:
    given = next((s for s in state.statements if s.authored and s.topic == entry.id), None) if state else None
    # The suspect is quoted in the wording that they used, unless it has since been edited.
    line = given.text if given and given.text in entry.says.values() else entry.line(State.COOPERATIVE)
    quote = str(line or entry.id)
    return BoardItem(
        (speaker, str(entry.id)),
        ItemKind.LIE if entry.lie else ItemKind.TESTIMONY,
        str(content.people[speaker]),
        quote,
        ParsedClaim(quote, quote, speaker, written=True),
        speaker=speaker,
        topic=str(entry.id),
        source=entry.id.source,
        turn=given.turn if given else None,
        in_play=given is not None,
        withdrawn=bool(given and given.withdrawn),
    )


def evidence_item(evidence: cases.Evidence, states: States) -> BoardItem:
    quote = str(evidence.description or evidence.label)
    return BoardItem(
        str(evidence.id),
        ItemKind.EVIDENCE,
        str(evidence.label),
        quote,
        ParsedClaim(quote, quote, SOMEONE, written=True),
        evidence=str(evidence.id),
        source=evidence.id.source,
        in_play=any(evidence.id in state.presented for state in states.values()),
    )


def _claim_items(
    whole: BoardItem, claims: tuple[cases.Claim, ...], content: Content, names: Names
) -> Iterator[BoardItem]:
    for written in claims:
        claim = with_speaker(whole.claim.who, written_claim(written, whole.quote, content.case.places, names))
        yield replace(
            whole,
            key=(whole.key, claim.who, str(written.where or written.what), claim.when, claim.negated),
            quote=whole.quote if whole.evidence else _quote_for(claim, whole.quote, content),
            claim=claim,
            place=place_of(claim, content),
            person=person_of(claim, whole.speaker, content),
            source=written.source() if written.sources else whole.source,
        )


def _quote_for(claim: ParsedClaim, line: str, content: Content) -> str:
    """Return the sentence of a line that names the claim's place, or else the claim's own words."""
    names = [name.casefold() for spot in claim.where for name in place_names(spot, content)]
    naming = (sentence for sentence in sentences(line) if any(name in sentence.casefold() for name in names))
    return next(naming, claim.text)
