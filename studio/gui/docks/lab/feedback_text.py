"""A summary of ratings as rich text."""

from studio.gui.widgets import markup
from studio.lab.feedback.summary import MEASURES, SATISFACTION, RatingSummary, Tally

_MAX_DAYS = 60
_MAX_COMMENTS = 50
_EMPTY = (
    "There are no ratings yet. Let a tester play in the player view (F5) and press “Rate…”, "
    "or press “Import…” to add a game's ratings from JSON or CSV."
)


def page(summary: RatingSummary) -> str:
    if not summary.overall.ratings:
        has_others = summary.earlier or summary.undated
        return markup.muted(f"{summary.scope} Choose an earlier date, or clear it." if has_others else _EMPTY)
    return _verdict(summary) + _figures(summary) + _comments(summary)


def _verdict(summary: RatingSummary) -> str:
    low = ", ".join(map(summary.label, summary.low))
    under = f"under {summary.threshold:g}"
    message = (
        f"{markup.coloured(f'Satisfaction is {under} for', 'error', True)} {markup.plain(low)}."
        if low
        else markup.coloured(f"Nobody's satisfaction is {under}.", "good")
    )
    return markup.paragraph(f"{message} {markup.muted(summary.scope)}", 0)


def _figures(summary: RatingSummary) -> str:
    def line(name: str, cells: list[str]) -> str:
        figures = "".join(f'<td align="right" nowrap>{cell}</td>' for cell in cells)
        return f"<tr><td>{name}</td>{figures}</tr>"

    def tallied(name: str, tally: Tally) -> str:
        missed = summary.misses(tally)
        means = (
            markup.coloured(f"{'▼ ' * (m in missed)}{tally.means[m]:.2f}", "error" if m in missed else "text")
            for m in MEASURES
        )
        return line(name, [f"{tally.ratings:,}", *means])

    targets = (f"{summary.targets[m]:.2f}" if m in summary.targets else "" for m in MEASURES)
    lines = [
        line("", [f"<small>{markup.muted(name.capitalize())}</small>" for name in ("ratings", *MEASURES)]),
        line(markup.muted("Target"), ["", *map(markup.muted, targets)]),
    ]
    for who, tally in summary.by_suspect.items():
        is_low = tally.means[SATISFACTION] < summary.threshold
        lines.append(tallied((markup.strong if is_low else markup.plain)(summary.label(who)), tally))
    if days := list(summary.by_date.items())[::-1]:
        title = "By date" if len(days) <= _MAX_DAYS else f"The latest {_MAX_DAYS} dates"
        lines.append(line(markup.heading(title, 6), []))
        lines += [tallied(str(day), tally) for day, tally in days[:_MAX_DAYS]]
    return f'<table width="100%" cellspacing="0" cellpadding="1">{"".join(lines)}</table>'


def _comments(summary: RatingSummary) -> str:
    if not summary.comments:
        return ""
    is_whole = len(summary.comments) <= _MAX_COMMENTS
    html = markup.heading("Comments" if is_whole else f"The latest {_MAX_COMMENTS} comments")
    for who, rating in summary.comments[:_MAX_COMMENTS]:
        about = ", ".join(
            str(part) for part in (f"{rating.satisfaction:.2f}", rating.tester, rating.date) if part
        )
        html += markup.paragraph(
            f"{markup.strong(who.name)} {markup.muted(about)} {markup.plain(rating.comment)}"
        )
    return html
