"""A disk that fills up, without filling a real one."""

import errno
import io
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch


@contextmanager
def full_disk(room=0):
    """Files can still be made, as on a real disk, but only `room` bytes go into each that is opened."""
    real_open = Path.open

    class Filling(io.FileIO):
        left = room

        def write(self, data):
            if not self.left:
                raise OSError(errno.ENOSPC, "No space left on device")
            written = super().write(bytes(data)[: self.left])
            self.left -= written
            return written

    def open_path(path, mode="r", buffering=-1, encoding=None, errors=None, newline=None):
        if "r" in mode:
            return real_open(path, mode, buffering, encoding, errors, newline)
        stream = io.BufferedWriter(Filling(path, mode.replace("b", "")))
        return stream if "b" in mode else io.TextIOWrapper(stream, encoding, errors, newline)

    with patch.object(Path, "open", open_path):
        yield
