"""Simulated detectives, who question a suspect by rule or through a chat model."""

import random
from collections.abc import Mapping

from studio.engine.interrogation import Question
from studio.playtest.lab.detective_moves import Mind
from studio.playtest.lab.detective_notes import Notes, homework_on
from studio.playtest.lab.detective_styles import STYLES, Style
from studio.playtest.playthrough import Playthrough
from studio.schema.content import Content
from studio.schema.plans import Setting
from studio.schema.ports import Casebook, Detective
from studio.schema.problems import UnknownName
from studio.schema.text import Text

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
    chance: random.Random,
    voice: Detective | None = None,
) -> Question:
    """The playthrough is all that the detective remembers. With a voice, it raises ModelError."""
    habits = _style(style)
    homework = await homework_on(content, suspect, habits.question_sets)
    notes = Notes(homework, playthrough.available(content), playthrough.turns(suspect))
    mind = Mind(habits, notes, chance)
    if voice is None:
        return mind.question()
    leads = [chance.choice(lead.asked) for lead in mind.leads()]
    offered = chance.sample(leads, min(len(leads), _LEADS_OFFERED))
    proposal = await voice.propose(_casebook(style, content, notes, tuple(offered)))
    named = [str(item.id) for item in notes.evidence if item.label == proposal.evidence]
    return Question(proposal.words, tuple(named[:1]))


def _style(name: str) -> Style:
    if name not in STYLES:
        raise UnknownName("detective", name, STYLES)
    return STYLES[name]


def _casebook(style: str, content: Content, notes: Notes, leads: tuple[str, ...]) -> Casebook:
    """Evidence goes by its name, because an id such as `forged_note` can tell what a player does not know."""
    wording, victim, name = content.skills.wording, content.case.victim, notes.homework.name
    manner = wording.line(f"detective_{style.replace('-', '_')}")
    return Casebook(
        instructions=wording.line("detective", NAME=name, TEXT=manner),
        summary=content.case.summary,
        victim=". ".join(filter(None, (victim.name, victim.background))),
        people={person.name: person.bio for person in content.suspects.values()},
        suspect=name,
        evidence={item.label: item.description for item in notes.evidence},
        shown=tuple(item.label for item in notes.evidence if item.id in notes.shown),
        leads=leads,
        history=notes.turns[-1].after.history if notes.turns else (),
        state=notes.state,
    )
