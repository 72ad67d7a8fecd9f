"""The validation readout's rich text for the checklist and the failure patterns."""

from collections.abc import Sequence

from studio.engine.quality.findings import Item, Pattern, Tick
from studio.gui.markup import coloured, heading, paragraph, plain

_LABELS = {
    Item.VOCABULARY: "Vocabulary",
    Item.SPEECH_PATTERN: "Voice",
    Item.STATE: "State",
    Item.COOPERATION: "Cooperation",
    Item.LENGTH: "Length",
    Item.RELEVANCE: "Relevance",
    Item.GUILT: "Secrets",
    Item.LANGUAGE: "Language",
    Item.TONE: "Spoken style",
    Item.FORMALITY: "Speech level",
}


def checklist(ticks: Sequence[Tick]) -> str:
    """The items that were met share a line, since the readout is short."""
    if not ticks:
        return ""
    met = [_LABELS[tick.item] for tick in ticks if tick.met]
    lines = [
        f"{coloured('▲', 'warning')} {plain(f'{_LABELS[tick.item]}: {tick.note}')}"
        for tick in ticks
        if not tick.met
    ]
    lines += [f"{coloured('✔', 'good')} {plain(', '.join(met))}"] if met else []
    title = heading(f"Checklist, estimated: {len(met)} of {len(ticks)}", 6)
    return title + "".join(paragraph(line, 1) for line in lines)


def patterns(found: Sequence[Pattern]) -> str:
    """A hint's link holds its pattern's place in `found`."""
    title = heading("Patterns, estimated", 6) if found else ""
    return title + "".join(
        paragraph(
            f"{coloured(f'▲ {pattern.name.capitalize()}:', 'warning')} {plain(pattern.message)} "
            f'<a href="source:{number}">{plain(pattern.hint)}</a>'
        )
        for number, pattern in enumerate(found)
    )
