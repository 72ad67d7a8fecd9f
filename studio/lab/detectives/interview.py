"""Get a simulated detective's next question, by rule or from a chat model."""

import random
from collections.abc import Mapping

from studio.engine.interrogation import Question
from studio.game.player_view import PlayerView
from studio.game.playthrough import Playthrough
from studio.lab.detectives.notes import Notes, prepare_interview
from studio.lab.detectives.question_chooser import STYLES, DetectiveStyle, QuestionChooser
from studio.schema.content import Content
from studio.schema.plans import Setting
from studio.schema.ports import Detective, DetectiveContext
from studio.schema.problems import UnknownName
from studio.schema.text import Text
from studio.schema.tuning import Wording

DETECTIVES: Mapping[str, str] = {name: style.description for name, style in STYLES.items()}

_LEADS_OFFERED = 4


def setting_for(style: str, content: Content) -> Setting:
    approach = Text(_style(style).approach)
    return Setting(approach=approach) if approach in content.skills.tuning.settings.approach else Setting()


async def next_question(
    style: str,
    content: Content,
    playthrough: Playthrough,
    suspect: str,
    rng: random.Random,
    detective: Detective | None = None,
) -> Question:
    """Ask by rule, or through `detective`, which may raise ModelError. The playthrough is the only memory."""
    detective_style = _style(style)
    preparation = await prepare_interview(content, suspect, detective_style.question_sets)
    view = PlayerView(content, playthrough)
    notes = Notes(preparation, view.evidence, view.turns(suspect))
    chooser = QuestionChooser(detective_style, notes, rng)
    if detective is None:
        return chooser.question()
    leads = [rng.choice(lead.asked) for lead in chooser.leads()]
    offered = rng.sample(leads, min(len(leads), _LEADS_OFFERED))
    proposal = await detective.propose(
        _context(style, content.skills.wording, view, suspect, notes, tuple(offered))
    )
    named = [item.id for item in notes.evidence if item.name == proposal.evidence]
    return Question(proposal.words, tuple(named[:1]))


def _style(name: str) -> DetectiveStyle:
    if name not in STYLES:
        raise UnknownName("detective", name, STYLES)
    return STYLES[name]


def _context(
    style: str, wording: Wording, view: PlayerView, suspect: str, notes: Notes, leads: tuple[str, ...]
) -> DetectiveContext:
    """Return what a chat model is told."""
    # Evidence goes by its name, because an id such as `forged_note` can tell what a player does not know.
    name = view.suspects[suspect].name
    manner = wording.line(f"detective_{style.replace('-', '_')}")
    return DetectiveContext(
        instructions=wording.line("detective", NAME=name, TEXT=manner),
        summary=view.summary,
        victim=". ".join(filter(None, (view.victim.name, view.victim.bio))),
        people={person.name: person.bio for person in view.suspects.values()},
        suspect=name,
        evidence={item.name: item.description for item in notes.evidence},
        shown=tuple(item.name for item in notes.evidence if item.id in notes.shown),
        leads=leads,
        history=view.history(suspect),
        state=notes.state,
    )
