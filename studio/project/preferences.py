"""What the user has chosen, which is kept outside every project."""

import os
from pathlib import Path
from typing import Literal

from platformdirs import user_data_path
from pydantic import BaseModel, ConfigDict, ValidationError

from studio.project.atomic import remove_leftovers
from studio.project.storage import write_text
from studio.schema.problems import StudioError
from studio.schema.profiles import Profile

HOME_VARIABLE = "SLEUTH_STUDIO_HOME"
PREFERENCES_FILE = "preferences.json"
UNSAVED_FOLDER = "unsaved"
BATCHES_FOLDER = "batches"


class Preferences(BaseModel):
    model_config = ConfigDict(extra="allow", defer_build=True)

    format: Literal[1] = 1
    profiles: list[Profile] = []
    actor: str = ""
    judge: str = ""
    recent_projects: list[str] = []
    theme: str = "system"
    geometry: str = ""
    layout: str = ""
    layouts: dict[str, str] = {}
    """Where the docks are in each workspace."""

    def profile(self, name: str) -> Profile | None:
        return next((profile for profile in self.profiles if profile.name == name), None)


def home() -> Path:
    return Path(os.environ.get(HOME_VARIABLE) or user_data_path("sleuth-studio", appauthor=False))


def remove_leftovers_in_home() -> None:
    remove_leftovers([home(), home() / UNSAVED_FOLDER, *home().glob(f"{BATCHES_FOLDER}/*/")])


def load_preferences() -> Preferences:
    path = home() / "preferences.json"
    try:
        return Preferences.model_validate_json(path.read_bytes())
    except FileNotFoundError:
        return Preferences()
    except OSError as fault:
        raise StudioError(f"Cannot read {path}: {fault.strerror}.") from None
    except ValidationError as fault:
        first = fault.errors()[0]
        place = ".".join(map(str, first["loc"]))
        cause = f"{place}: {first['msg']}".removeprefix(": ").replace("Value error, ", "")
        cause = "it is from a newer Sleuth Studio" if place == "format" else cause
        raise StudioError(f"Cannot use {path}: {cause}.") from None


def save_preferences(preferences: Preferences) -> None:
    write_text(home() / "preferences.json", preferences.model_dump_json(indent=2))
