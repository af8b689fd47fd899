"""Where a USB stick shows up, so that nobody has to type a path."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase


def removable_drives() -> list[Path]:
    """On Windows, every drive after C:."""
    places = [Path(f"{letter}:\\") for letter in ascii_uppercase[3:]] if sys.platform == "win32" else []
    for pattern in () if places else ("Volumes/*", "media/*", "media/*/*", "run/media/*/*"):
        with suppress(OSError):
            places += filter(os.path.ismount, Path("/").glob(pattern))
    return [place for place in places if os.access(place, os.W_OK)]
