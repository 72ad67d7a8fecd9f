"""The validation readout's rich text for the checklist and the failure patterns."""

from collections.abc import Sequence

from studio.engine.quality.findings import ChecklistEntry, Criterion, Pattern
from studio.gui.widgets.markup import coloured, heading, paragraph, plain

_LABELS = {
    Criterion.VOCABULARY: "Vocabulary",
    Criterion.SPEECH_PATTERN: "Voice",
    Criterion.STATE: "State",
    Criterion.COOPERATION: "Cooperation",
    Criterion.LENGTH: "Length",
    Criterion.RELEVANCE: "Relevance",
    Criterion.GUILT: "Secrets",
    Criterion.LANGUAGE: "Language",
    Criterion.TONE: "Spoken style",
    Criterion.FORMALITY: "Speech level",
}


def checklist(ticks: Sequence[ChecklistEntry]) -> str:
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
