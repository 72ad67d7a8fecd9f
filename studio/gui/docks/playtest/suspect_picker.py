"""Who is being questioned."""

from studio.gui.widgets.controls import Option, Picker
from studio.playtest.session import PlaytestSession
from studio.schema.content import Content


class SuspectPicker(Picker):
    def __init__(self) -> None:
        super().__init__("Suspect", width=14)

    def follow(self, content: Content, session: PlaytestSession, open_file: str) -> None:
        """Someone who is in the playtest stays on the list when their file is gone or has errors."""
        names = {key: str(suspect.name) for key, suspect in content.suspects.items()}
        rows, renamed, was = session.branch.rows(), session.renamed, self.value
        for row in rows:
            if renamed.get(row.suspect) not in names:
                names.setdefault(row.suspect, f"{row.speaker} (to read)")
        self.set_options([Option(key, name) for key, name in names.items()])
        if renamed.get(was) in names:
            self.set_quietly(renamed[was])
        elif was not in names and rows:
            self.set_quietly(next((r for r in rows if r.saved.suspect == was), rows[-1]).suspect)
        elif was not in names:
            self.set_quietly(
                next((key for key, one in content.suspects.items() if one.file == open_file), "")
            )
