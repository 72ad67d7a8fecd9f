"""Put an actor's answer together from the lines that they are dealt."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from math import gcd

from studio.engine.crowd.casting import ActorRole, Casting, LineShare
from studio.language.text import phrases_in, spoken_line
from studio.schema.records import BLANK
from studio.schema.scenes import Prop, TellKind, Vignette
from studio.schema.terms import State
from studio.schema.text import Text


@dataclass(frozen=True)
class CrowdAnswer:
    lines: tuple[Text, ...]
    """Filled in. Each knows where it was written."""
    alibi: Vignette
    rumour: Vignette | None
    """Where it says that the other actor was."""
    keeps: tuple[Text, ...]
    """The words that carry its facts."""

    @property
    def text(self) -> Text:
        return Text.at(" ".join(self.lines), self.lines[0].source)


def answer_of(
    casting: Casting, part: ActorRole, asked_before: int, state: State, news: Prop | None
) -> CrowdAnswer:
    """Compose an actor's next answer. `news` is an inspected prop that they have yet to remark on."""
    profile, share = part.profile, part.in_profile
    alibi, thing = part.alibis[min(asked_before, 1)], part.memory_bank[asked_before % len(part.memory_bank)]
    opening = _pick_line(casting.deck(profile.openings(state)), share, asked_before)
    talk, giveaways = _talk(casting, part) if asked_before == 1 else (BLANK, [])
    shift = _on_inspected(casting, part, news, asked_before) if news else BLANK
    lines = (
        opening,
        _pick_line(casting.deck(profile.alibis), share, asked_before),
        BLANK if talk and shift else _on_nearby(casting, part, thing, asked_before),  # Four lines are enough.
        shift,
        talk,
    )
    facts = {
        "PLACE": alibi.label,
        "LEAD": part.lead.label,
        "OTHER": part.other.label,
        "SEEN": part.seen.label,
    }
    values = {
        **facts,
        "WHEN": casting.scene_layout.when,
        "THING": thing.label,
        "PROP": news.label if news else "",
    }
    named = opening.placeholders()
    return CrowdAnswer(
        lines=tuple(spoken_line(line, values) for line in lines if line),
        alibi=alibi,
        rumour=part.seen if "SEEN" in named and "OTHER" in named else None,
        keeps=tuple(
            dict.fromkeys((alibi.label, *(facts[name] for name in named if name in facts), *giveaways))
        ),
    )


def _pick_line(deck: Sequence[Text], share: LineShare, turn: int) -> Text:
    """Pick a speaker's line for a turn, so that none comes twice until the list runs out."""
    if not deck:
        return BLANK
    step = next(step for step in count(share.among) if gcd(step, len(deck)) == 1)
    return deck[(share.rank + turn * step) % len(deck)]


def _on_nearby(casting: Casting, part: ActorRole, thing: Vignette | Prop, turn: int) -> Text:
    """Pick a remark on something near. A vignette's own go to those nearest to it, while they last."""
    general, share = casting.deck(part.profile.nearby), part.at_vignette
    own = casting.deck(thing.remarks) if isinstance(thing, Vignette) else ()
    place = share.rank + turn // len(part.memory_bank) * share.among
    if thing is part.memory_bank[0] and place < len(own):
        return own[place]
    return _pick_line(general, part.in_profile, turn) or _pick_line(own, share, turn)


def _on_inspected(casting: Casting, part: ActorRole, prop: Prop, turn: int) -> Text:
    own = casting.deck(prop.killer_says) if part.actor.id == casting.killer else ()
    return _pick_line(own or casting.deck(part.profile.inspected), part.in_profile, turn)


def _talk(casting: Casting, part: ActorRole) -> tuple[Text, list[Text]]:
    """Pick a line of small talk, or the killer's slip with the giveaways in it."""
    tell = casting.tell(TellKind.KNOWLEDGE) if part.actor.id == casting.killer else None
    if tell and tell.prop and tell.slip:
        said = phrases_in(tell.prop.giveaways, tell.slip)
        return tell.slip, [phrase for phrase in tell.prop.giveaways if phrase in said]
    return _pick_line(casting.deck(casting.scene_layout.scene.talk), part.in_crowd, 0), []
