"""The shipped colours, which the window and exported pages share."""

from functools import cache

import yaml

from studio.project.storage import shipped_root


@cache
def colour_tables() -> dict[str, dict[str, str]]:
    text = (shipped_root() / "resources" / "themes.yaml").read_text(encoding="utf-8")
    return dict(yaml.load(text, Loader=yaml.CSafeLoader))
